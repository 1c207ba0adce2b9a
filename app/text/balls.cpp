#include "balls.h"

#include "messages.h"

#include <algorithm>

namespace baize {
namespace {

struct BallNames {
    Message inSentence;
    Message title;
};

BallNames namesOf(const BallLabel &ball)
{
    switch (ball.kind) {
    case BallKind::Cue:
        return {PHRASE("Balls", "the cue ball"), PHRASE("Balls", "Cue ball")};
    case BallKind::Solid:
    case BallKind::Eight:
    case BallKind::Stripe:
        return {PHRASE("Balls", "the {0}").with(ball.number), PHRASE("Balls", "Ball {0}").with(ball.number)};
    case BallKind::Red:
        return {PHRASE("Balls", "a red"), ball.number > 0 ? PHRASE("Balls", "Red {0}").with(ball.number)
                                                          : Message::verbatim(capitalised(ball.id))};
    case BallKind::GroupYellow:
        return {PHRASE("Balls", "a yellow"), PHRASE("Balls", "Yellow {0}").with(ball.number)};
    case BallKind::OnlyRed:
        return {PHRASE("Balls", "the red"), PHRASE("Balls", "Red")};
    case BallKind::Yellow:
        return {PHRASE("Balls", "the yellow"), PHRASE("Balls", "Yellow")};
    case BallKind::Green:
        return {PHRASE("Balls", "the green"), PHRASE("Balls", "Green")};
    case BallKind::Brown:
        return {PHRASE("Balls", "the brown"), PHRASE("Balls", "Brown")};
    case BallKind::Blue:
        return {PHRASE("Balls", "the blue"), PHRASE("Balls", "Blue")};
    case BallKind::Pink:
        return {PHRASE("Balls", "the pink"), PHRASE("Balls", "Pink")};
    case BallKind::Black:
        return {PHRASE("Balls", "the black"), PHRASE("Balls", "Black")};
    case BallKind::White:
        return {PHRASE("Balls", "the white"), PHRASE("Balls", "White")};
    case BallKind::Other:
        break;
    }
    return {PHRASE("Balls", "the {0}").with(ball.id), Message::verbatim(capitalised(ball.id))};
}

} // namespace

std::string inWords(const BallLabel &ball)
{
    return inWords(namesOf(ball).inSentence);
}

std::string targetInWords(const BallLabel &ball)
{
    BallLabel single = ball;
    if (ball.kind == BallKind::Red || ball.kind == BallKind::GroupYellow)
        single.kind = ball.kind == BallKind::Red ? BallKind::OnlyRed : BallKind::Yellow;
    return inWords(single);
}

std::string titleOf(const BallLabel &ball)
{
    return inWords(namesOf(ball).title);
}

std::string inWords(BallSet balls)
{
    constexpr std::size_t longestList = 6;

    std::vector<Message> names;
    std::vector<BallLabel> singles(balls.begin(), balls.end());
    for (const auto &[kind, many] : {std::pair(BallKind::Red, COUNTED_PHRASE("Balls", "%n reds")),
                                     std::pair(BallKind::GroupYellow, COUNTED_PHRASE("Balls", "%n yellows"))}) {
        if (const auto count = static_cast<int>(std::ranges::count(balls, kind, &BallLabel::kind)); count > 1) {
            names.push_back(Message::verbatim(translated(many, count)));
            std::erase_if(singles, [alike = kind](const BallLabel &ball) { return ball.kind == alike; });
        }
    }
    for (const BallLabel &ball : singles)
        names.push_back(namesOf(ball).inSentence);
    if (names.size() > longestList)
        return translated(COUNTED_PHRASE("Balls", "%n balls"), static_cast<int>(balls.size()));
    if (names.empty())
        return translated(PHRASE("Balls", "nothing"));
    Message list = names.front();
    for (std::size_t next = 1; next < names.size(); ++next) {
        const Phrase joining = next + 1 < names.size() ? PHRASE("Balls", "{0}, {1}") : PHRASE("Balls", "{0} and {1}");
        list = joining.with(list, names[next]);
    }
    return inWords(list);
}

} // namespace baize
