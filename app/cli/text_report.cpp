#include "text_report.h"

#include "analysis/event_report.h"
#include "files/formats/state_json.h"
#include "table/angles.h"
#include "text/events.h"

#include <fmt/format.h>

namespace baize::cli {
namespace {

/// A name from a file must not move the terminal's cursor.
std::string printable(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < 0x20 || letter == 0x7F; }, ' ');
    return text;
}

std::string detailOf(const EventReport &report)
{
    if (report.thrown)
        return fmt::format("cut {:.1f}°, throw {:.1f}°", report.cut.value_or(0) / degree, *report.thrown / degree);
    if (report.angleIn)
        return fmt::format("in {:.1f}°, out {:.1f}°", *report.angleIn / degree, report.angleOut.value_or(0) / degree);
    return {};
}

} // namespace

std::string toTextReport(const PlayedShot &file)
{
    const auto &[shot, outcome] = file;
    const Replay replay = file.replay();
    std::string text = fmt::format("{}: {} events in {:.2f} s{}\n", printable(shot.name.empty() ? "Shot" : shot.name),
                                   outcome.eventCount, outcome.duration,
                                   outcome.end == End::Rest ? "" : ", stopped at the event limit");
    if (!outcome.events.empty())
        text += fmt::format("\n{:>8}  {:<42}{:>7}{:>7}{:>9}\n", "time s", "event", "x m", "y m", "peak N");
    for (const Event &event : outcome.events) {
        const EventReport report = analyse(replay, event, ballContactTime(shot.physics));
        const Vec3 &place = outcome.changesOf(event).front().before.position;
        std::string line = fmt::format("{:8.3f}  {:<42}{:7.3f}{:7.3f}{:>9}  {}", event.time,
                                       printable(inWords(file, event)), place.x(), place.y(),
                                       report.force ? fmt::format("{:.0f}", report.force->peak) : "", detailOf(report));
        text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
    text += fmt::format("\n{:>8}  {:<42}{:>7}{:>7}\n", "ball", "ends", "x m", "y m");
    for (std::size_t ball = 0; const BallState &state : outcome.finalStates)
        text += fmt::format("{:>8}  {:<42}{:7.3f}{:7.3f}\n", printable(shot.layout.id(ball++)), nameOf(state.motion),
                            state.position.x(), state.position.y());
    return text;
}

} // namespace baize::cli
