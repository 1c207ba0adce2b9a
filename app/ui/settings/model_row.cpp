#include "model_row.h"

namespace baize::ui {

ModelRow::ModelRow(const Role &role, const Catalog &catalog, QObject *parent)
    : QObject(parent)
    , m_role(role)
    , m_models(catalog.ofKind(role.kind))
{
}

QStringList ModelRow::choices() const
{
    QStringList titles;
    for (const ModelInfo *model : m_models) {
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

void ModelRow::show(const ModelChoice &choice, const ModelChoice &usual)
{
    const ModelInfo *model = *std::ranges::find(m_models, choice.id, &ModelInfo::id);
    const bool isAnother = std::exchange(m_chosen, model) != model;
    if (isAnother) {
        for (Setting *old : std::exchange(m_parameters, {}))
            old->deleteLater();
        for (const ParameterInfo &info : model->parameters) {
            Setting *setting = m_parameters.emplace_back(new Setting(info, this));
            connect(setting, &Setting::edited, this,
                    [this, key = info.key](const ParameterValue &value) { emit edited(key, value); });
            connect(setting, &Setting::refused, this, &ModelRow::refused);
        }
    }
    const ParameterValues usualValues = usual.id == choice.id ? usual.parameters : model->defaults();
    for (std::size_t index = 0; const ParameterInfo &info : model->parameters)
        m_parameters[index++]->show(choice.parameters.at(info.key), usualValues.at(info.key));
    if (isAnother)
        emit modelChanged();
}

} // namespace baize::ui
