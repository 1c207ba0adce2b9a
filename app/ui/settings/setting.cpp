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

QStringList Setting::choices() const
{
    QStringList names;
    std::ranges::transform(m_info.choices, std::back_inserter(names), dataWords);
    return names;
}

double Setting::step() const
{
    constexpr double steps = 50;

    const double step = (m_info.max - m_info.min) / steps;
    return m_info.isInteger ? std::ceil(step) : step;
}

double Setting::value() const
{
    if (m_info.isChoice())
        return static_cast<double>(m_info.placeOf(toText(m_value)));
    return isFlag() ? static_cast<double>(std::get<bool>(m_value)) : std::get<double>(m_value);
}

void Setting::slide(double value)
{
    const double margin = m_info.isExclusive ? (m_info.max - m_info.min) / 100 : 0;
    const double rounded = m_info.isInteger ? std::round(value) : QString::number(value, 'g', 3).toDouble();
    if (m_info.isChoice())
        emit edited(m_info.choices.at(static_cast<std::size_t>(value)));
    else
        emit edited(isFlag() ? ParameterValue(value != 0)
                             : std::clamp(rounded, m_info.min + margin, m_info.max - margin));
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
