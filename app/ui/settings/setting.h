#pragma once

#include "host/model_info.h"
#include "ui/kit/view_model.h"

#include <QLocale>

namespace baize::ui {

/// One number, switch or choice on the physics page: a model's parameter, or a constant.
class Setting : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString key READ key CONSTANT FINAL)
    Q_PROPERTY(QString title READ title CONSTANT FINAL)
    Q_PROPERTY(QString summary READ summary CONSTANT FINAL)
    Q_PROPERTY(QString unit READ unit CONSTANT FINAL)
    Q_PROPERTY(bool isFlag READ isFlag CONSTANT FINAL)
    Q_PROPERTY(bool isNumeric READ isNumeric CONSTANT FINAL)
    Q_PROPERTY(QStringList choices READ choices CONSTANT FINAL)
    Q_PROPERTY(double step READ step CONSTANT FINAL)
    Q_PROPERTY(double from READ from CONSTANT FINAL)
    Q_PROPERTY(double to READ to CONSTANT FINAL)
    Q_PROPERTY(double value READ value NOTIFY changed FINAL)
    Q_PROPERTY(QString text READ text NOTIFY changed FINAL)
    Q_PROPERTY(bool isUsual READ isUsual NOTIFY changed FINAL)

public:
    Setting(ParameterInfo info, QObject *parent);

    [[nodiscard]] QString key() const { return toQt(m_info.key); }
    [[nodiscard]] QString title() const { return dataWords(m_info.title); }
    [[nodiscard]] QString summary() const { return dataWords(m_info.summary); }
    [[nodiscard]] QString unit() const { return dataWords(m_info.unit); }
    [[nodiscard]] bool isFlag() const { return m_info.isFlag(); }
    [[nodiscard]] bool isNumeric() const { return m_info.isNumeric(); }
    [[nodiscard]] QStringList choices() const;
    [[nodiscard]] double step() const;
    [[nodiscard]] double from() const { return m_info.min; }
    [[nodiscard]] double to() const { return m_info.max; }

    /// The value of a choice is its index among the choices.
    [[nodiscard]] double value() const;
    [[nodiscard]] QString text() const { return QString::number(value(), 'f', QLocale::FloatingPointShortest); }
    [[nodiscard]] bool isUsual() const { return m_value == m_usual; }

    /// `usual` is what reset() returns to.
    void show(const ParameterValue &value, const ParameterValue &usual);

    /// Takes a value from a slider, a switch or a list. A number is rounded to three figures or to a whole number, and
    /// is kept in range.
    Q_INVOKABLE void slide(double value);

    /// Typed text that is not a number in range is refused.
    Q_INVOKABLE void type(const QString &text);
    Q_INVOKABLE void reset() { emit edited(m_usual); }

signals:
    void changed();
    void edited(const baize::ParameterValue &value);
    void refused(const QString &reason);

private:
    ParameterInfo m_info;
    ParameterValue m_value;
    ParameterValue m_usual;
};

} // namespace baize::ui
