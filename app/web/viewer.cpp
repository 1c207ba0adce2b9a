#include "viewer.h"

#include "document.h"
#include "files/export/diagram.h"
#include "film.h"
#include "picture.h"
#include "text/events.h"
#include "text/messages.h"
#include "text/reviews.h"
#include "text/scoreboard.h"
#include "text/tables.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace baize::web {
namespace {

/// `still` is for a reader that runs no script, as a phone's preview of an attachment may not.
std::string viewerOpening(const std::string &title, const std::string &still)
{
    return fmt::format("{}<noscript><p>{}</p>{}</noscript>\n{}",
                       openingOf(title, {"theme.css", "viewer/viewer.css"}, "viewer/main.js"),
                       escaped(translated(PHRASE("Viewer", "Open this file in a web browser to play it."))), still,
                       pageFile("viewer/body.html"));
}

std::string reelElement(std::size_t number, const Json &reel)
{
    return dataElement(fmt::format("reel-{}", number), reel);
}

Json reelOf(const PlayedShot &played)
{
    Json events = Json::array();
    for (const Event &event : played.outcome.events) {
        events.push_back({{"time", rounded(event.time, 6)},
                          {"text", inWords(played, event)},
                          {"is_minor", !isContact(event) && event.type != EventType::Strike},
                          {"at", pointToJson(played.outcome.changesOf(event).front().before.position)}});
    }
    std::string stroke;
    if (const auto summary = summarise(played)) {
        stroke = strokeInWords(played.shot.strike->stroke, summary->ballSpeed);
        if (summary->hit)
            stroke += " " + inWords(*summary->hit);
    }
    return {{"film", filmOf(played)}, {"stroke", stroke}, {"events", std::move(events)}};
}

std::string headingOf(const MatchSetup &setup, const MatchStep &step, const MatchStep *before)
{
    if (step.shot && before)
        return inWords(
            PHRASE("Viewer", "Shot {0}, by {1}").with(step.shotCount, setup.names.at(before->standing.rack().turn)));
    if (step.standing.rack().winner)
        return questionIn(setup, step.standing);
    return translated(!before || step.standing.rack().isBreak ? PHRASE("Viewer", "The rack")
                                                              : PHRASE("Viewer", "Between shots"));
}

Json verdictOf(const coach::ShotReview &shot, const Game &game, const Rack &rack)
{
    std::string reasons;
    for (const std::string &sentence : {faultInWords(shot), chanceInWords(shot)}) {
        if (!sentence.empty())
            addSentence(reasons, Message::verbatim(sentence));
    }
    return {{"word", inWords(shot.grade)},
            {"grade", static_cast<int>(shot.grade)},
            {"swing", swingInWords(shot)},
            {"reasons", reasons},
            {"better", betterInWords(shot, game, rack)}};
}

/// How many shots of each grade a player had, and what cost them most.
std::string tallyOf(const coach::Review &review, std::size_t player)
{
    std::vector<std::string> counts;
    for (int index = 0; index <= static_cast<int>(coach::ShotGrade::Lucky); ++index) {
        const auto grade = static_cast<coach::ShotGrade>(index);
        const auto count = std::ranges::count_if(
            review.shots, [&](const coach::ShotReview &shot) { return shot.player == player && shot.grade == grade; });
        if (count > 0)
            counts.push_back(fmt::format("{} {}", inWords(grade), count));
    }
    if (const auto weakest = review.weakestOf(player))
        counts.push_back(inWords(PHRASE("Viewer", "To work on: {0}").with(glossOf(*weakest))));
    return fmt::to_string(fmt::join(counts, " · "));
}

Json graphOf(const coach::Review &review)
{
    Json points = Json::array();
    for (const coach::ShotReview &shot : review.shots) {
        points.push_back({{"reel", shot.step},
                          {"rack", shot.rack},
                          {"word", inWords(shot.grade)},
                          {"grade", static_cast<int>(shot.grade)},
                          {"winning", {rounded(shot.winning[0], 3), rounded(shot.winning[1], 3)}}});
    }
    return {{"points", std::move(points)}, {"tallies", Json::array({tallyOf(review, 0), tallyOf(review, 1)})}};
}

} // namespace

ShotsPage::ShotsPage(PieceWriter write)
    : m_write(std::move(write))
{
}

void ShotsPage::add(const PlayedShot &played)
{
    constexpr std::size_t mostBallsInStill = 32; // a crowd's diagram would weigh more than its replay

    const ShotSetup &shot = played.shot;
    const std::string name = translatedData(shot.name);
    if (m_headings.empty()) {
        m_title = name.empty() ? translated(PHRASE("Viewer", "A shot")) : name;
        const bool hasStill = shot.layout.balls.size() <= mostBallsInStill;
        m_write(viewerOpening(
            m_title, hasStill ? fmt::format(R"(<img alt="" src="{}">)", dataUrl("image/svg+xml", toSvg(played))) : ""));
    }
    Json reel = reelOf(played);
    reel.update({{"table", tableOf(shot.layout)},
                 {"subtitle", tableInWords(shot.layout)},
                 {"note", translatedData(shot.note)}});
    m_write(reelElement(m_headings.size(), reel));
    m_headings.push_back(name.empty() ? inWords(PHRASE("Viewer", "Shot {0}").with(m_headings.size() + 1)) : name);
}

void ShotsPage::finish()
{
    if (m_headings.empty())
        return;
    const std::string title
        = m_headings.size() == 1 ? m_title : inWords(PHRASE("Viewer", "{0} shots").with(m_headings.size()));
    m_write(dataElement("contents", {{"title", title}, {"headings", m_headings}, {"first", 0}}));
    m_write(closing);
}

std::string toHtml(const PlayedShot &played)
{
    std::string text;
    ShotsPage page([&](std::string_view piece) { text += piece; });
    page.add(played);
    page.finish();
    return text;
}

void writeHtml(const MatchHistory &history, const coach::Review *review, const PieceWriter &write)
{
    const MatchSetup &setup = history.setup;
    const std::string game = translated(setup.game->info().title);
    const bool hasPlayers = setup.game->info().players == 2;
    const std::string title
        = hasPlayers ? inWords(PHRASE("Viewer", "{0} against {1}").with(setup.names[0], setup.names[1])) : game;
    write(viewerOpening(title, {}));

    std::vector<std::string> headings;
    std::optional<std::size_t> firstShot;
    StepPtr before;
    for (std::size_t index = 0; index <= history.cursor(); ++index) {
        const StepPtr step = history.at(index);
        Json reel = step->shot ? reelOf(*step->shot) : Json::object();
        reel["board"] = boardOf(setup, *step, before.get());
        if (const coach::ShotReview *judged = review && before ? review->shotAt(index) : nullptr)
            reel["verdict"] = verdictOf(*judged, *setup.game, before->standing.rack());
        write(reelElement(index, reel));
        headings.push_back(headingOf(setup, *step, before.get()));
        if (step->shot && !firstShot)
            firstShot = index;
        before = step;
    }

    Json contents{{"title", title},
                  {"headings", headings},
                  {"first", firstShot.value_or(0)},
                  {"has_players", hasPlayers},
                  {"table", tableOf(history.standing().rack().layout)}};
    if (review && !review->shots.empty())
        contents["review"] = graphOf(*review);
    write(dataElement("contents", contents));
    write(closing);
}

} // namespace baize::web
