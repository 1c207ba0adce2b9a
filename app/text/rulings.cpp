#include "rulings.h"

#include "balls.h"
#include "messages.h"
#include "wordings.h"

namespace baize {
namespace {

const Wording &wordingOf(Code code)
{
    return *std::ranges::find(wordings(), code, &Wording::code);
}

std::string filledIn(Code code, const Statement &statement, const PlayerNames &names, const std::string &reason)
{
    const BallSet balls = statement.balls;
    const auto ballAt
        = [&](std::size_t index) { return inWords(index < balls.size() ? balls.subspan(index, 1) : BallSet()); };
    const std::string first = ballAt(0);
    const std::string second = ballAt(1);
    const std::string all = inWords(balls);
    const std::string opening = capitalised(all);
    const auto arguments
        = std::tuple(fmt::arg("player", names.at(statement.player)), fmt::arg("ball", first), fmt::arg("other", second),
                     fmt::arg("balls", all), fmt::arg("Balls", opening), fmt::arg("number", statement.numbers[0]),
                     fmt::arg("second", statement.numbers[1]), fmt::arg("reason", reason));
    const Phrase &phrase = wordingOf(code).phrase;
    const bool isCounted = std::string_view(phrase.text).find("%n") != std::string_view::npos;
    return std::apply(
        [&](const auto &...each) {
            return filledIn(phrase, fmt::make_format_args(each...), isCounted ? statement.numbers[0] : -1);
        },
        arguments);
}

} // namespace

std::string inWords(const Statement &statement, const PlayerNames &names)
{
    if (!statement.words.empty())
        return statement.words;
    const std::string reason = statement.reason ? filledIn(*statement.reason, statement, names, {}) : std::string();
    return filledIn(statement.code, statement, names, reason);
}

std::string inWords(const Ruling &ruling, const PlayerNames &names)
{
    std::string text;
    for (const Statement &statement : ruling)
        text += (text.empty() ? "" : " ") + inWords(statement, names);
    return text;
}

std::string targetInWords(const Turn &turn)
{
    const std::string target = turn.target ? inWords(*turn.target, {}) : std::string();
    return turn.mustPlayAway ? inWords(PHRASE("Rulings", "{0} (touching ball: play away)").with(target)) : target;
}

std::string inWords(Declaration declaration)
{
    switch (declaration) {
    case Declaration::Safety:
        return translated(PHRASE("Rulings", "Safety"));
    case Declaration::PushOut:
        return translated(PHRASE("Rulings", "Push out"));
    case Declaration::None:
        break;
    }
    return {};
}

std::string_view nameOf(Code code)
{
    return wordingOf(code).name;
}

std::optional<Code> findCode(std::string_view name)
{
    const auto found = std::ranges::find(wordings(), name, &Wording::name);
    return found == wordings().end() ? std::nullopt : std::optional(found->code);
}

} // namespace baize
