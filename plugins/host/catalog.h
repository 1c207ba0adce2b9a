#pragma once

#include "model_info.h"
#include "plugin_watch.h"

#include <baize/physics/models.h>

#include <QStringList>

#include <atomic>

namespace baize {

class ModelPlugin;

struct RejectedPlugin {
    std::string file;
    Error reason;
};

/// The plugins that were found: those that can be used, and those that cannot, with the reason.
/// Only their metadata is read until a model is created, and they are never unloaded. Once filled, a catalog may be
/// read from any thread.
class Catalog {
public:
    /// Returns the folder beside the install, the one in the user's data folder, and then those in BAIZE_PLUGIN_PATH.
    [[nodiscard]] static QStringList standardFolders();
    [[nodiscard]] static QString builtInFolder();
    [[nodiscard]] static QString userFolder();

    /// If two plugins have the same kind and id, the one found first is kept. With a watch, a plugin that did not come
    /// with Baize is marked while it starts, has a time limit for starting, and is refused while it is barred.
    explicit Catalog(const QStringList &folders = {}, std::shared_ptr<PluginWatch> watch = {});

    void addFile(const QString &path);
    void addFolder(const QString &path);

    /// The models are in the order in which they were found.
    [[nodiscard]] const std::vector<ModelInfo> &models() const { return m_models; }
    [[nodiscard]] const std::vector<RejectedPlugin> &rejected() const { return m_rejected; }

    /// Returns the models of one kind, sorted by id.
    [[nodiscard]] std::vector<const ModelInfo *> ofKind(std::string_view kind) const;

    /// Returns null if there is no such model.
    [[nodiscard]] const ModelInfo *find(std::string_view kind, std::string_view id) const;

    /// `info` is one of models(), or a copy of one, and `values` has all its parameters. The model is of the kind it
    /// claims.
    [[nodiscard]] Result<std::shared_ptr<const Model>> create(const ModelInfo &info,
                                                              const ParameterValues &values) const;

    /// The watch is null if the catalog was given none.
    [[nodiscard]] const std::shared_ptr<PluginWatch> &watch() const { return m_watch; }

private:
    [[nodiscard]] Result<void> read(const QString &path);

    std::vector<ModelInfo> m_models;
    /// There is a plugin for each model. It is null until it is loaded.
    std::vector<std::shared_ptr<std::atomic<const ModelPlugin *>>> m_plugins;
    std::shared_ptr<PluginWatch> m_watch;
    std::vector<RejectedPlugin> m_rejected;
    QStringList m_seen;
};

} // namespace baize
