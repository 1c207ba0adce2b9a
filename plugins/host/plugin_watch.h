#pragma once

#include <QString>

#include <memory>
#include <mutex>
#include <set>

class QTemporaryFile;

namespace baize {

/// Bars a plugin from which a process never returned. While a plugin's code may be running, a marker file names the
/// plugin. A marker that no living process holds is therefore the trace of a crash or a hang, and the bar stands until
/// it is forgiven.
class PluginWatch {
public:
    using Files = std::set<std::string>;

    /// Reads what earlier processes left in the folder.
    explicit PluginWatch(QString folder);

    /// Makes a marker for these plugins, which lasts as long as the returned file does. Any thread may call this.
    [[nodiscard]] std::shared_ptr<QTemporaryFile> mark(const Files &plugins) const;

    [[nodiscard]] Files barred() const;
    /// Bars a plugin for this process only.
    void bar(const std::string &plugin);
    void forgiveAll();

private:
    QString m_folder;
    mutable std::mutex m_mutex;
    Files m_barred;
    std::set<QString> m_traces;
};

/// The plugins in some physics that did not come with Baize, and so may crash or never return.
struct UserPlugins {
    PluginWatch::Files files = {};
    std::shared_ptr<const PluginWatch> watch = {};

    /// Hold the returned marker while these plugins' code runs.
    [[nodiscard]] std::shared_ptr<QTemporaryFile> mark() const;
    [[nodiscard]] UserPlugins with(const UserPlugins &others) const;
};

} // namespace baize
