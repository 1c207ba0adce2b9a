#include "condition_words.h"

namespace baize {

std::string_view keyOf(Condition condition)
{
    constexpr std::array keys{"cloth", "cushions", "pockets", "balls", "level", "nap", "rack"};
    return keys.at(static_cast<std::size_t>(condition));
}

Phrase titleOf(Condition condition)
{
    constexpr std::array titles{PHRASE("Conditions", "Cloth speed"), PHRASE("Conditions", "Cushion life"),
                                PHRASE("Conditions", "Pocket size"), PHRASE("Conditions", "Balls"),
                                PHRASE("Conditions", "Level"),       PHRASE("Conditions", "Nap"),
                                PHRASE("Conditions", "Rack")};
    return titles.at(static_cast<std::size_t>(condition));
}

std::vector<Phrase> gradesOf(Condition condition)
{
    switch (condition) {
    case Condition::Cloth:
        return {PHRASE("Conditions", "Very slow"), PHRASE("Conditions", "Slow"), PHRASE("Conditions", "Standard"),
                PHRASE("Conditions", "Fast"), PHRASE("Conditions", "Very fast")};
    case Condition::Cushions:
        return {PHRASE("Conditions", "Dead"), PHRASE("Conditions", "Tired"), PHRASE("Conditions", "Standard"),
                PHRASE("Conditions", "Lively"), PHRASE("Conditions", "Very lively")};
    case Condition::Pockets:
        return {PHRASE("Conditions", "Very tight"), PHRASE("Conditions", "Tight"), PHRASE("Conditions", "Standard"),
                PHRASE("Conditions", "Wide"), PHRASE("Conditions", "Very wide")};
    case Condition::Level:
        return {PHRASE("Conditions", "True"), PHRASE("Conditions", "Nearly true"), PHRASE("Conditions", "A little out"),
                PHRASE("Conditions", "Out"), PHRASE("Conditions", "Badly out")};
    case Condition::Nap:
        return {PHRASE("Conditions", "None"), PHRASE("Conditions", "Light"), PHRASE("Conditions", "Heavy")};
    case Condition::Rack:
        return {PHRASE("Conditions", "Worn pub rack"), PHRASE("Conditions", "Triangle"),
                PHRASE("Conditions", "Template")};
    case Condition::Balls:
        break;
    }
    return {PHRASE("Conditions", "Filthy"), PHRASE("Conditions", "Dirty"), PHRASE("Conditions", "Standard"),
            PHRASE("Conditions", "Clean"), PHRASE("Conditions", "Polished")};
}

} // namespace baize
