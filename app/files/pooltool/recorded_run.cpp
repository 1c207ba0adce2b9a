#include "recorded_run.h"

#include "core/node.h"

namespace baize {
namespace {

using Meeting = RecordedRun::Contact;

std::vector<Meeting> meetingsIn(const Layout &layout, const Outcome &outcome)
{
    std::vector<Meeting> meetings;
    for (const Event &event : outcome.events) {
        const auto add = [&](std::size_t ball, EventType type, std::string_view other) {
            meetings.push_back({event.time, std::string(layout.id(ball)), type, std::string(other)});
        };
        const auto changes = outcome.changesOf(event);
        if (event.type == EventType::BallBall)
            add(changes[0].ball, event.type, layout.id(changes[1].ball));
        else if (infoOf(event.type).group == EventGroup::Cushion || event.type == EventType::Pocket)
            add(changes[0].ball, event.type, featureOf(layout.table, event));
        for (const BallPair &pair :
             event.type == EventType::BallBall ? std::span<const BallPair>() : outcome.pairsOf(event))
            add(pair.first, EventType::BallBall, layout.id(pair.second));
        for (const auto &[ball, type, feature] : outcome.touchesOf(event))
            add(ball, type, featureOf(layout.table, {.type = type, .feature = feature}));
    }
    return meetings;
}

/// Each ball's own, since two runs may order the meetings of unrelated balls differently and still agree.
std::map<std::string, std::vector<Meeting>> byBall(const std::vector<Meeting> &meetings)
{
    std::map<std::string, std::vector<Meeting>> lists;
    for (const Meeting &meeting : meetings) {
        lists[meeting.ball].push_back(meeting);
        if (meeting.type == EventType::BallBall)
            lists[meeting.other].push_back({meeting.time, meeting.other, meeting.type, meeting.ball});
    }
    return lists;
}

Message whatIsMet(const Meeting *meeting)
{
    if (!meeting)
        return PHRASE("Files", "nothing more");
    const Phrase phrase = meeting->type == EventType::BallBall ? PHRASE("Files", "ball {0} at {1} s")
                          : meeting->type == EventType::Pocket ? PHRASE("Files", "pocket {0} at {1} s")
                                                               : PHRASE("Files", "cushion {0} at {1} s");
    return phrase.with(quote(meeting->other), fmt::format("{:.3f}", meeting->time));
}

std::optional<Message> firstOtherMeeting(const RecordedRun &recorded, const Layout &layout, const Outcome &outcome)
{
    const auto isSame
        = [](const Meeting &one, const Meeting &other) { return one.type == other.type && one.other == other.other; };
    auto theirs = byBall(recorded.contacts);
    auto ours = byBall(meetingsIn(layout, outcome));
    std::optional<Message> note;
    double earliest = recorded.stoppedAt.value_or(HUGE_VAL);
    for (const auto &label : layout.labels) {
        const std::vector<Meeting> &inFile = theirs[label.id];
        const std::vector<Meeting> &inRun = ours[label.id];
        const auto [fileNext, runNext] = std::ranges::mismatch(inFile, inRun, isSame);
        const Meeting *expected = fileNext == inFile.end() ? nullptr : &*fileNext;
        const Meeting *found = runNext == inRun.end() ? nullptr : &*runNext;
        const double time = std::min(expected ? expected->time : HUGE_VAL, found ? found->time : HUGE_VAL);
        if (time >= earliest)
            continue;
        earliest = time;
        note = PHRASE("Files", "the run departs from the file's own events: there ball {0} meets {1}, and here {2}")
                   .with(quote(label.id), whatIsMet(expected), whatIsMet(found));
    }
    return note;
}

std::optional<Message> farthestOtherEnd(const RecordedRun &recorded, const Layout &layout, const Outcome &outcome)
{
    constexpr double worthANote = 0.01; // m: less would seldom change the next shot

    std::optional<Message> note;
    double farthest = worthANote;
    for (std::size_t ball = 0; ball < layout.labels.size() && !recorded.stoppedAt; ++ball) {
        const auto place = recorded.restingPlaces.find(layout.labels[ball].id);
        if (place == recorded.restingPlaces.end())
            continue;
        if (const double apart = (outcome.finalStates[ball].position - place->second).norm(); apart > farthest) {
            farthest = apart;
            note = PHRASE("Files",
                          "the run has the file's own contacts, but departs from its end: ball {0} stops {1} cm away")
                       .with(quote(place->first), fmt::format("{:.1f}", 100 * apart));
        }
    }
    return note;
}

} // namespace

std::optional<Message> departureFrom(const RecordedRun &recorded, const ShotSetup &shot, const Resolver &resolver)
{
    Simulator simulator;
    const Outcome &outcome = simulator.run(shot.shot(), resolver);
    if (outcome.end == End::Failed)
        return std::nullopt;
    const auto other = firstOtherMeeting(recorded, shot.layout, outcome);
    return other ? other : farthestOtherEnd(recorded, shot.layout, outcome);
}

} // namespace baize
