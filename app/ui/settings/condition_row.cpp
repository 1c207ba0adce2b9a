#include "condition_row.h"

namespace baize::ui {

QString ConditionRow::key() const
{
    constexpr std::array keys{"cloth", "cushions", "pockets", "balls", "level", "nap", "rack"};
    return toQt(keys.at(static_cast<std::size_t>(m_condition)));
}

QString ConditionRow::title() const
{
    const std::array titles{tr("Cloth speed"), tr("Cushion life"), tr("Pocket size"), tr("Balls"),
                            tr("Level"),       tr("Nap"),          tr("Rack")};
    return titles.at(static_cast<std::size_t>(m_condition));
}

QStringList ConditionRow::grades() const
{
    switch (m_condition) {
    case Condition::Cloth:
        return {tr("Very slow"), tr("Slow"), tr("Standard"), tr("Fast"), tr("Very fast")};
    case Condition::Cushions:
        return {tr("Dead"), tr("Tired"), tr("Standard"), tr("Lively"), tr("Very lively")};
    case Condition::Pockets:
        return {tr("Very tight"), tr("Tight"), tr("Standard"), tr("Wide"), tr("Very wide")};
    case Condition::Level:
        return {tr("True"), tr("Nearly true"), tr("A little out"), tr("Out"), tr("Badly out")};
    case Condition::Nap:
        return {tr("None"), tr("Light"), tr("Heavy")};
    case Condition::Rack:
        return {tr("Worn pub rack"), tr("Triangle"), tr("Template")};
    case Condition::Balls:
        break;
    }
    return {tr("Filthy"), tr("Dirty"), tr("Standard"), tr("Clean"), tr("Polished")};
}

void ConditionRow::showGrade(std::size_t grade)
{
    if (std::exchange(m_grade, grade) != grade)
        emit changed();
}

void ConditionRow::showReading(const QString &reading, bool applies)
{
    m_reading = reading;
    m_applies = applies;
    emit changed();
}

} // namespace baize::ui
