#pragma once

#include "view_model.h"

namespace baize::ui {

/// What the game has to tell the player, apart from rulings.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QStringList problems READ problems NOTIFY problemsChanged FINAL)

public:
    [[nodiscard]] QStringList problems() const { return m_problems; }

    /// Shows a problem, which stays on screen until it is dismissed. Any thread may call this.
    void report(const QString &problem)
    {
        QMetaObject::invokeMethod(this, [this, problem] {
            if (!m_problems.contains(problem))
                m_problems.append(problem);
            emit problemsChanged();
            emit reported(problem);
        });
    }

    /// Shows a remark for a few seconds, to say why something was refused or that it was done. An empty remark takes
    /// the last one away.
    void remark(const QString &text) { emit remarked(text); }

    /// Tells the player that a rated match does not allow what they asked for, and how they can have it.
    void refuseWhileRated() { emit refusedWhileRated(); }

    Q_INVOKABLE void dismiss(const QString &problem)
    {
        m_problems.removeAll(problem);
        emit problemsChanged();
    }

signals:
    void problemsChanged();
    void reported(const QString &problem);
    void remarked(const QString &remark);
    void refusedWhileRated();

private:
    QStringList m_problems;
};

} // namespace baize::ui
