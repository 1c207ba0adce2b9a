#include "model_row.h"

namespace baize::ui {

ModelRow::ModelRow(const Role &role, const Catalog &catalog, QObject *parent)
    : QObject(parent)
    , m_role(role)
    , m_models(catalog.ofKind(role.kind))
{
    if (role.isOptional)
        m_models.push_back(nullptr);
}

QString ModelRow::summaryOf(const ModelInfo *model)
{
    return model ? dataWords(model->summary) : tr("A ball that passes over a cushion is off the table at once.");
}

QStringList ModelRow::descriptions() const
{
    QStringList summaries;
    std::ranges::transform(m_models, std::back_inserter(summaries), summaryOf);
    return summaries;
}

void ModelRow::warn(const QString &warning)
{
    m_warning = warning;
    emit warningChanged();
}

QStringList ModelRow::choices() const
{
    QStringList titles;
    for (const ModelInfo *model : m_models) {
        if (!model) {
            titles << tr("None");
            continue;
        }
        const QString title = dataWords(model->title);
        titles
            << (model->dimensions.size() == 1
                    ? tr("%1  (%2, %3D only)").arg(title, toQt(model->id), QString::number(model->dimensions.front()))
                    : tr("%1  (%2)").arg(title, toQt(model->id)));
    }
    return titles;
}

QVariantList ModelRow::parameters() const
{
    QVariantList list;
    for (Setting *setting : m_parameters)
        list << QVariant::fromValue(setting);
    return list;
}

void ModelRow::show(const Profile &profile, const Profile &usual)
{
    const auto choice = profile.models.find(m_role.key);
    const ModelInfo *model
        = choice == profile.models.end() ? nullptr : *std::ranges::find(m_models, choice->second.id, &ModelInfo::id);
    const auto infos = model ? std::span(model->parameters) : std::span<const ParameterInfo>();
    const bool isAnother = std::exchange(m_chosen, model) != model;
    if (isAnother) {
        for (Setting *old : std::exchange(m_parameters, {}))
            old->deleteLater();
        for (const ParameterInfo &info : infos) {
            Setting *setting = m_parameters.emplace_back(new Setting(info, this));
            connect(setting, &Setting::edited, this,
                    [this, key = info.key](const ParameterValue &value) { emit edited(key, value); });
            connect(setting, &Setting::refused, this, &ModelRow::refused);
        }
    }
    const auto preset = usual.models.find(m_role.key);
    const bool isPresets = model && preset != usual.models.end() && preset->second.id == model->id;
    m_isSwapped = model ? !isPresets : preset != usual.models.end();
    for (std::size_t index = 0; const ParameterInfo &info : infos)
        m_parameters[index++]->show(choice->second.parameters.at(info.key),
                                    isPresets ? preset->second.parameters.at(info.key) : info.defaultValue);
    if (isAnother)
        emit modelChanged();
    emit tuned();
}

} // namespace baize::ui
