#include "setting.h"

namespace baize::ui {

Setting::Setting(ParameterInfo info, QObject *parent)
    : QObject(parent)
    , m_info(std::move(info))
    , m_value(m_info.defaultValue)
    , m_usual(m_info.defaultValue)
{
}

void Setting::show(const ParameterValue &value, const ParameterValue &usual)
{
    m_value = value;
    m_usual = usual;
    emit changed();
}

void Setting::slide(double value)
{
    const double margin = m_info.isExclusive ? (m_info.max - m_info.min) / 100 : 0;
    const double rounded = QString::number(value, 'g', 3).toDouble();
    emit edited(isFlag() ? ParameterValue(value != 0) : std::clamp(rounded, m_info.min + margin, m_info.max - margin));
}

void Setting::type(const QString &text)
{
    bool isNumber = false;
    const double value = QString(text).replace(',', '.').toDouble(&isNumber);
    if (text == this->text())
        return;
    if (isNumber && m_info.accepts(value))
        emit edited(value);
    else
        emit refused(tr("%1 cannot be “%2”: it must be %3.").arg(title(), text, words(m_info.expectation())));
}

} // namespace baize::ui
