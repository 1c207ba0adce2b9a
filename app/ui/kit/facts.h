#pragma once

#include <QVariant>

namespace baize::ui {

/// Rows of a label and one or two values, as Facts.qml shows them.
class Facts {
public:
    void add(const QString &label, const QString &value, const QString &second = {})
    {
        m_rows << QVariant(QStringList{label, value, second});
    }

    [[nodiscard]] const QVariantList &rows() const { return m_rows; }

private:
    QVariantList m_rows;
};

} // namespace baize::ui
