#include "plugin_watch.h"

#include <QDir>
#include <QLockFile>
#include <QTemporaryFile>

#include <optional>

namespace baize {
namespace {

/// The file is removed before its lock is let go.
struct Marker {
    std::optional<QLockFile> lock;
    QTemporaryFile file;
};

/// Qt refuses to remove a lock that a living process holds. That is surer than the process id, which may be reused.
bool isHeld(const QString &marker)
{
    const QString lock = marker + ".lock";
    return !QLockFile(lock).removeStaleLockFile() && QFile::exists(lock);
}

} // namespace

PluginWatch::PluginWatch(QString folder)
    : m_folder(std::move(folder))
{
    for (const QFileInfo &entry : QDir(m_folder).entryInfoList(QDir::Files)) {
        // A marker is filled after it is locked, and removed before it is let go. So these checks keep this order.
        QFile marker(entry.filePath());
        const bool isMarker = entry.suffix() != u"lock" && marker.open(QIODevice::ReadOnly);
        const QByteArray plugins = isMarker ? marker.readAll() : QByteArray();
        if (plugins.isEmpty() || isHeld(entry.filePath()) || !marker.exists())
            continue;
        for (const QByteArray &plugin : plugins.split('\0')) {
            if (!plugin.isEmpty() && QFile::exists(QString::fromUtf8(plugin))) {
                m_barred.insert(plugin.toStdString());
                m_traces.insert(entry.filePath());
            }
        }
    }
}

std::shared_ptr<QTemporaryFile> PluginWatch::mark(const Files &plugins) const
{
    QDir().mkpath(m_folder);
    const auto marker = std::make_shared<Marker>();
    QTemporaryFile &file = marker->file;
    file.setFileTemplate(m_folder + "/XXXXXX");
    // With no room for a marker, the plugins run unwatched.
    if (file.open() && marker->lock.emplace(file.fileName() + ".lock").tryLock()) {
        for (const std::string &plugin : plugins)
            file.write(QByteArray::fromStdString(plugin) + '\0');
        file.flush();
    }
    return {marker, &file};
}

PluginWatch::Files PluginWatch::barred() const
{
    const std::scoped_lock guard(m_mutex);
    return m_barred;
}

void PluginWatch::bar(const std::string &plugin)
{
    const std::scoped_lock guard(m_mutex);
    m_barred.insert(plugin);
}

void PluginWatch::forgiveAll()
{
    const std::scoped_lock guard(m_mutex);
    m_barred.clear();
    for (const QString &trace : std::exchange(m_traces, {}))
        QFile::remove(trace);
}

std::shared_ptr<QTemporaryFile> UserPlugins::mark() const
{
    return watch && !files.empty() ? watch->mark(files) : nullptr;
}

UserPlugins UserPlugins::with(const UserPlugins &others) const
{
    UserPlugins all{files, watch ? watch : others.watch};
    all.files.insert(others.files.begin(), others.files.end());
    return all;
}

} // namespace baize
