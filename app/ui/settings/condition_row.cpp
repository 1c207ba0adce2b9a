#include "condition_row.h"

#include "setup/condition_words.h"

namespace baize::ui {

QString ConditionRow::key() const
{
    return toQt(keyOf(m_condition));
}

QString ConditionRow::title() const
{
    return words(titleOf(m_condition));
}

QStringList ConditionRow::grades() const
{
    QStringList titles;
    for (const Phrase &grade : gradesOf(m_condition))
        titles << words(grade);
    return titles;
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
