#pragma once

#include "jobs/background_job.h"
#include "library/saves.h"
#include "ui/stroke/aim.h"

namespace baize::ui {

/// Saves the practice table as a drill, whose goal is whatever the stroke that is lined up does.
class DrillMaker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QStringList techniques READ techniques CONSTANT FINAL)
    Q_PROPERTY(bool hasZone READ hasZone WRITE setHasZone NOTIFY changed FINAL)
    Q_PROPERTY(bool canSave READ canSave NOTIFY changed FINAL)
    /// The goal in words, or why there is none.
    Q_PROPERTY(QString goal READ goal NOTIFY changed FINAL)

public:
    DrillMaker(const TableState &table, const Aim &aim, const Saves &saves, Notices &notices);

    [[nodiscard]] static QStringList techniques();
    [[nodiscard]] bool hasZone() const { return m_hasZone; }
    void setHasZone(bool hasZone);
    [[nodiscard]] bool canSave() const { return m_exercise.has_value(); }
    [[nodiscard]] QString goal() const;

    /// Plays the stroke, to see what it does.
    Q_INVOKABLE void prepare();
    Q_INVOKABLE void save(const QString &name, const QString &note, int technique);

signals:
    void changed();

private:
    [[nodiscard]] Exercise exercise() const;

    const TableState &m_table;
    const Aim &m_aim;
    const Saves &m_saves;
    Notices &m_notices;
    bool m_hasZone = false;
    std::optional<Exercise> m_exercise; ///< always has its zone, whether or not that is to be saved
    QString m_problem;
    BackgroundJob m_job;
};

} // namespace baize::ui
