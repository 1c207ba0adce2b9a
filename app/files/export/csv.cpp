#include "csv.h"

#include "analysis/event_report.h"

#include "files/formats/state_json.h"
#include "table/angles.h"

#include <fmt/ranges.h>

namespace baize {
namespace {

/// A spreadsheet runs a cell that starts like a formula, quoted or not, and an apostrophe stops it.
std::string textCell(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(' ');
    const bool looksLikeFormula
        = first != std::string_view::npos && std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos;
    if (!looksLikeFormula && text.find_first_of(",;\"\t\r\n") == std::string_view::npos)
        return std::string(text);
    std::string cell = looksLikeFormula ? "\"'" : "\"";
    for (const char letter : text)
        cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

std::string cells(const Vec3 &vector)
{
    return fmt::format("{},{},{}", vector.x(), vector.y(), vector.z());
}

std::string angleCell(const std::optional<double> &angle)
{
    return angle ? fmt::format("{}", *angle / degree) : "";
}

std::string headingFor(const CsvRows &rows, const std::string &columns)
{
    return rows.hasHeading ? (rows.shot > 0 ? "shot," : "") + columns : "";
}

std::string shotCell(const CsvRows &rows)
{
    return rows.shot > 0 ? fmt::format("{},", rows.shot) : "";
}

double countSteps(const PlayedShot &file, double step)
{
    return std::ceil(file.outcome.duration / step);
}

double countPathRows(const PlayedShot &file, double step)
{
    return (countSteps(file, step) + 1) * static_cast<double>(file.shot.layout.balls.size());
}

} // namespace

std::string eventsToCsv(const PlayedShot &file, const CsvRows &rows)
{
    const Replay replay = file.replay();
    const Layout &layout = file.shot.layout;
    std::string text = "event,time_s,type,feature,model,ball,x_m,y_m,z_m";
    for (const char *when : {"before", "after"})
        text += fmt::format(",motion_{0},vx_{0},vy_{0},vz_{0},wx_{0},wy_{0},wz_{0}", when);
    text += ",impulse_Ns,average_force_N,peak_force_N,energy_lost_J,cut_deg,throw_deg,angle_in_deg,angle_out_deg,"
            "flags\n";
    text = headingFor(rows, text);

    for (std::size_t index = 0; const Event &event : file.outcome.events) {
        const EventReport report = analyse(replay, event, ballContactTime(file.shot.physics));
        const std::string force = report.force ? fmt::format("{},{}", report.force->average, report.force->peak) : ",";
        for (const auto &[ball, before, after] : file.outcome.changesOf(event)) {
            text += fmt::format("{}{},{},{},{},{},{},{}", shotCell(rows), index, event.time, infoOf(event.type).name,
                                textCell(featureOf(layout.table, event)), textCell(file.modelOf(event)),
                                textCell(layout.id(ball)), cells(before.position));
            for (const BallState *state : {&before, &after})
                text += fmt::format(",{},{},{}", nameOf(state->motion), cells(state->velocity), cells(state->spin));
            text += fmt::format(",{},{},{},{},{},{},{},{}\n", report.impulse, force, report.energyLost,
                                angleCell(report.cut), angleCell(report.thrown), angleCell(report.angleIn),
                                angleCell(report.angleOut),
                                textCell(fmt::to_string(fmt::join(file.outcome.flagsOf(event), " "))));
        }
        ++index;
    }
    return text;
}

Result<void> writePathsCsv(const PlayedShot &file, double step, const std::function<void(std::string_view row)> &write,
                           const CsvRows &rows)
{
    constexpr double mostRows = 1e9; // some 100 GB
    if (!(countPathRows(file, step) <= mostRows))
        return fail(
            Error::Code::BadInput,
            PHRASE("Files", "a step of {0} s makes more than a thousand million rows; take a longer one").with(step));

    const Replay replay = file.replay();
    const auto &labels = file.shot.layout.labels;
    const int steps = static_cast<int>(countSteps(file, step));
    const std::string shot = shotCell(rows);
    write(headingFor(rows, "time_s,ball,motion,x_m,y_m,z_m,vx,vy,vz,wx,wy,wz\n"));
    for (int index = 0; index <= steps; ++index) {
        const double time = std::min(index * step, file.outcome.duration);
        for (std::size_t ball = 0; ball < labels.size(); ++ball) {
            const BallState state = replay.stateAt(ball, time);
            write(fmt::format("{}{:.12g},{},{},{},{},{}\n", shot, time, textCell(labels[ball].id), nameOf(state.motion),
                              cells(state.position), cells(state.velocity), cells(state.spin)));
        }
    }
    return {};
}

Result<std::string> pathsToCsv(const PlayedShot &file, double step)
{
    constexpr double mostRows = 1e7;
    if (countPathRows(file, step) > mostRows)
        return fail(Error::Code::BadInput,
                    PHRASE("Files", "a step of {0} s makes more than ten million rows; take a longer one").with(step));
    std::string text;
    return writePathsCsv(file, step, [&](std::string_view row) { text += row; }).map([&] { return std::move(text); });
}

} // namespace baize
