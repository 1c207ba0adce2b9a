#pragma once

#include <baize/plugin/model.h>

#include <QtPlugin>

/// The API version goes into a plugin's metadata. A host loads plugins of its own major version and of no later minor
/// version. The minor version rises when a context gains a member or a kind of model is added.
#define BAIZE_PLUGIN_IID "org.baize.ModelPlugin/1.2"

namespace baize {

/// The Qt interface of a plugin. baize_add_model() implements it, so a model's author need not.
class ModelPlugin {
public:
    virtual ~ModelPlugin() = default;

    /// The model must be of the kind that the metadata states.
    [[nodiscard]] virtual std::unique_ptr<Model> create(const Parameters &parameters) const = 0;
};

} // namespace baize

Q_DECLARE_INTERFACE(baize::ModelPlugin, "org.baize.ModelPlugin/1")
