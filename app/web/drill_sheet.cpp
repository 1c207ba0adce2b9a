#include "drill_sheet.h"

#include "document.h"
#include "drill_figure.h"
#include "text/balls.h"
#include "text/messages.h"
#include "text/reviews.h"
#include "text/tables.h"

namespace baize::web {
namespace {

std::string tag(std::string_view name, const std::string &text)
{
    return text.empty() ? text : fmt::format("<{0}>{1}</{0}>\n", name, escaped(text));
}

std::string scoringOf(const Drill &drill)
{
    std::string text;
    if (drill.order == Drill::Order::Steps)
        addSentence(text, PHRASE("Sheet", "Play each position until you have done it."));
    else if (drill.order == Drill::Order::Progressive)
        addSentence(text, PHRASE("Sheet", "Start at position 1. After a success go on to the next, and after a miss go "
                                          "back one. A success scores its position's number."));
    else if (drill.exercises.size() > 1)
        addSentence(text, PHRASE("Sheet", "Take the positions in turn."));
    if (drill.isForPoints())
        addSentence(text, PHRASE("Sheet", "Your score is your best break."));
    else if (drill.order != Drill::Order::Progressive)
        addSentence(text, PHRASE("Sheet", "A success scores one."));
    const auto best = drill.bestPossible();
    addSentence(text, best ? PHRASE("Sheet", "{0} out of {1} is a pass.").with(drill.pass, *best)
                           : PHRASE("Sheet", "{0} is a pass.").with(drill.pass));
    return text;
}

/// A row for each visit to the table, and a box for each try.
std::string scoreBoxes(const Drill &drill)
{
    constexpr int visits = 4;
    constexpr int widestRow = 20; // boxes that can still be written in

    const bool isByPosition = drill.order == Drill::Order::Steps;
    const int boxes = isByPosition ? static_cast<int>(drill.exercises.size()) : drill.tries;
    std::string text;
    for (int first = 0; first < boxes; first += widestRow) {
        const int count = std::min(widestRow, boxes - first);
        std::string row = "<tr><td></td><td></td>";
        text += "<table>\n<tr>" + tag("th", translated(PHRASE("Sheet", "Date")));
        for (int box = 1; box <= count; ++box) {
            text += tag("th", std::to_string(first + box));
            row += "<td></td>";
        }
        text += tag("th", translated(PHRASE("Sheet", "Score"))) + "</tr>\n";
        for (int visit = 0; visit < visits; ++visit)
            text += row + "</tr>\n";
        text += "</table>\n";
    }
    return text;
}

std::string placeInDiamonds(const Layout &layout, const Vec3 &point)
{
    const TableGeometry &table = layout.table.geometry();
    return fmt::format("{:.2f}, {:.2f}", point.x() / table.length * diamondsAlong,
                       point.y() / table.width * diamondsAlong / 2);
}

/// A paragraph for each ball and circle.
std::string settingUp(const Exercise &exercise, const Layout &layout)
{
    std::string text;
    const auto add = [&](const Message &line) { text += tag("p", inWords(line)); };
    if (exercise.start == Exercise::Start::Racked) {
        add(PHRASE("Sheet", "Rack the balls and break, and then take ball in hand."));
    } else if (exercise.start == Exercise::Start::Scattered) {
        add(PHRASE("Sheet", "Spread the balls out afresh for each try. The picture is one example."));
    } else {
        for (const std::size_t ball : layout.ballsUp()) {
            const std::string title = titleOf(layout.labels[ball]);
            add(ball == 0 && exercise.rack.hand != Hand::None
                    ? PHRASE("Sheet", "{0}: in hand").with(title)
                    : PHRASE("Sheet", "{0}: {1}").with(title, placeInDiamonds(layout, layout.position(ball))));
        }
    }
    if (const auto &zone = exercise.goal.zone) {
        add(PHRASE("Sheet", "Circle: {0}").with(placeInDiamonds(layout, zone->centre)));
        add(PHRASE("Sheet", "It is {0} cm across.").with(std::lround(200 * zone->radius)));
    }
    return text;
}

std::string legendOf(const Drill &drill)
{
    const auto anyGoal = [&](auto part) {
        return std::ranges::any_of(drill.exercises,
                                   [&](const Exercise &each) { return (each.goal.*part).has_value(); });
    };
    std::string text = inWords(PHRASE("Sheet", "{0}. Places are in diamonds, along the table and then across it. The "
                                               "cue ball is the one with a dot.")
                                   .with(tableInWords(drill.exercises.front().rack.layout)));
    if (anyGoal(&Goal::pocket))
        addSentence(text, PHRASE("Sheet", "The marked pocket is black."));
    if (anyGoal(&Goal::zone))
        addSentence(text, PHRASE("Sheet", "The cue ball must stop with its centre inside the dashed circle."));
    return text;
}

} // namespace

std::string toHtml(const Drill &drill)
{
    const std::string name = drill.name.empty() ? translated(PHRASE("Sheet", "A drill")) : translatedData(drill.name);
    std::string text = openingOf(name, {"viewer/sheet.css"});
    text += tag("h1", name) + tag("p", translatedData(drill.note)) + tag("p", scoringOf(drill)) + scoreBoxes(drill);
    text += tag("small", legendOf(drill));

    const auto shared = std::make_shared<const Drill>(drill);
    for (std::size_t index = 0; index < drill.exercises.size(); ++index) {
        const Exercise &exercise = drill.exercises[index];
        const Layout layout = drillRack(shared, {index, 0, 0}, index).layout;
        const std::string task
            = drill.exercises.size() == 1 ? taskOf(exercise) : fmt::format("{}. {}", index + 1, taskOf(exercise));
        text += fmt::format("<section>\n{}{}<div>\n{}</div>\n</section>\n", tag("h2", task), figureOf(exercise, layout),
                            settingUp(exercise, layout));
    }
    return text + std::string(closing);
}

} // namespace baize::web
