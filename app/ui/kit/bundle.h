#pragma once

#include "view_model.h"

#include <memory>
#include <vector>

namespace baize::ui {

/// Owns the view models of one feature, so that the App and QML each hold one thing for that feature.
class Bundle : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

public:
    /// A view model may refer to any that was made before it, so the last to be made is the first to go.
    ~Bundle() override
    {
        while (!m_models.empty())
            m_models.pop_back();
    }

protected:
    template <class Model, class... Needs> Model *make(Needs &&...needs)
    {
        auto *model = new Model(std::forward<Needs>(needs)...);
        m_models.emplace_back(model);
        return model;
    }

private:
    std::vector<std::unique_ptr<QObject>> m_models;
};

} // namespace baize::ui
