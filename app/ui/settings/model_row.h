#pragma once

#include "host/catalog.h"
#include "setting.h"

namespace baize::ui {

/// One role on the physics page: the models that can fill it, and the chosen one's parameters.
/// Everything here comes from the plugins' metadata.
class ModelRow : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString key READ key CONSTANT FINAL)
    Q_PROPERTY(QString title READ title CONSTANT FINAL)
    Q_PROPERTY(QStringList choices READ choices CONSTANT FINAL)
    Q_PROPERTY(QStringList descriptions READ descriptions CONSTANT FINAL)
    Q_PROPERTY(int index READ index NOTIFY modelChanged FINAL)
    Q_PROPERTY(QString model READ model NOTIFY modelChanged FINAL)
    Q_PROPERTY(bool isTuned READ isTuned NOTIFY tuned FINAL)
    /// Whether the model is not the preset's.
    Q_PROPERTY(bool isSwapped MEMBER m_isSwapped NOTIFY tuned FINAL)
    Q_PROPERTY(QString summary READ summary NOTIFY modelChanged FINAL)
    Q_PROPERTY(QString source READ source NOTIFY modelChanged FINAL)
    Q_PROPERTY(QString warning MEMBER m_warning NOTIFY warningChanged FINAL)
    Q_PROPERTY(QVariantList parameters READ parameters NOTIFY modelChanged FINAL)

public:
    ModelRow(const Role &role, const Catalog &catalog, QObject *parent);

    [[nodiscard]] const Role &role() const { return m_role; }
    [[nodiscard]] QString key() const { return toQt(m_role.key); }
    [[nodiscard]] QString title() const { return dataWords(m_role.title); }
    [[nodiscard]] QStringList choices() const;
    /// Returns the summary of each of the choices.
    [[nodiscard]] QStringList descriptions() const;
    [[nodiscard]] int index() const
    {
        return static_cast<int>(std::ranges::find(m_models, m_chosen) - m_models.begin());
    }
    /// Returns the chosen model's title alone.
    [[nodiscard]] QString model() const { return m_chosen ? dataWords(m_chosen->title) : tr("None"); }
    /// Whether any parameter is off its usual value. The row must show that even while the parameters are folded away.
    [[nodiscard]] bool isTuned() const { return !std::ranges::all_of(m_parameters, &Setting::isUsual); }
    [[nodiscard]] QString summary() const { return summaryOf(m_chosen); }
    [[nodiscard]] QString source() const { return m_chosen ? toQt(m_chosen->source) : QString(); }
    [[nodiscard]] QVariantList parameters() const;

    /// `profile` and `usual`, which is the preset, must both have every parameter written out.
    void show(const Profile &profile, const Profile &usual);
    void warn(const QString &warning);

    Q_INVOKABLE void choose(int index) { emit chosen(m_models.at(static_cast<std::size_t>(index))); }

signals:
    void modelChanged();
    void tuned();
    void warningChanged();
    void chosen(const baize::ModelInfo *model);
    void edited(const std::string &key, const baize::ParameterValue &value);
    void refused(const QString &reason);

private:
    [[nodiscard]] static QString summaryOf(const ModelInfo *model);

    const Role &m_role;
    std::vector<const ModelInfo *> m_models; ///< with a null last, for none, if the role is optional
    const ModelInfo *m_chosen = nullptr;
    bool m_isSwapped = false;
    QString m_warning;
    std::vector<Setting *> m_parameters;
};

} // namespace baize::ui
