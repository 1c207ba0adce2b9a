#pragma once

#include <QString>

#include <memory>
#include <mutex>
#include <set>

class QTemporaryFile;

namespace baize {

/// Bars a plugin that a process never got out of. While a plugin's code may be running, a marker file names it. So a
/// marker that no living process holds is the trace of a crash or a hang, and it stands until it is forgiven.
class PluginWatch {
public:
    using Files = std::set<std::string>;

    /// Reads what earlier processes left in the folder.
    explicit PluginWatch(QString folder);

    /// The marker lasts as long as what this returns. Any thread may call it.
    [[nodiscard]] std::shared_ptr<QTemporaryFile> mark(const Files &plugins) const;

    [[nodiscard]] Files barred() const;
    /// For this process only.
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

    /// Hold this while their code runs.
    [[nodiscard]] std::shared_ptr<QTemporaryFile> mark() const;
    [[nodiscard]] UserPlugins with(const UserPlugins &others) const;
};

} // namespace baize
