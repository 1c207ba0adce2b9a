#pragma once

#include "setup/conditions.h"
#include "ui/kit/view_model.h"

namespace baize::ui {

/// One of the table's conditions on the settings page: its grades, and what a player would find at the present one.
class ConditionRow : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString key READ key CONSTANT FINAL)
    Q_PROPERTY(QString title READ title CONSTANT FINAL)
    Q_PROPERTY(QStringList grades READ grades CONSTANT FINAL)
    Q_PROPERTY(int grade READ grade NOTIFY changed FINAL)
    Q_PROPERTY(bool applies READ applies NOTIFY changed FINAL)
    Q_PROPERTY(QString reading READ reading NOTIFY changed FINAL)

public:
    ConditionRow(Condition condition, QObject *parent)
        : QObject(parent)
        , m_condition(condition)
    {
    }

    [[nodiscard]] QString key() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QStringList grades() const;

    /// The grade is -1 where the condition does not apply.
    [[nodiscard]] int grade() const { return m_applies ? static_cast<int>(m_grade) : -1; }
    [[nodiscard]] bool applies() const { return m_applies; }
    /// Says what a player would find at this grade, or else why the condition does not apply.
    [[nodiscard]] QString reading() const { return m_reading; }

    void showGrade(std::size_t grade);
    void showReading(const QString &reading, bool applies = true);

    Q_INVOKABLE void choose(int grade)
    {
        emit chosen(std::min(static_cast<std::size_t>(grade), gradeCountOf(m_condition) - 1));
    }

signals:
    void changed();
    void chosen(std::size_t grade);

private:
    Condition m_condition;
    std::size_t m_grade = standardGradeOf(m_condition);
    bool m_applies = true;
    QString m_reading;
};

} // namespace baize::ui
