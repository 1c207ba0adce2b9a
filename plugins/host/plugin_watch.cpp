#include "plugin_watch.h"

#include <QDir>
#include <QTemporaryFile>

#include <sys/file.h>

namespace baize {
namespace {

/// The system lets go of such a lock when its process ends, however that happens.
bool lock(QFile &file, int how)
{
    return flock(file.handle(), how) == 0;
}

} // namespace

PluginWatch::PluginWatch(QString folder)
    : m_folder(std::move(folder))
{
    for (const QFileInfo &entry : QDir(m_folder).entryInfoList(QDir::Files)) {
        // A marker is removed before it is let go, so one that has gone meanwhile was no trace.
        QFile marker(entry.filePath());
        if (!marker.open(QIODevice::ReadOnly) || !lock(marker, LOCK_SH | LOCK_NB) || !marker.exists())
            continue;
        for (const QByteArray &plugin : marker.readAll().split('\0')) {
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
    std::shared_ptr<QTemporaryFile> marker(new QTemporaryFile(m_folder + "/XXXXXX"), [](QTemporaryFile *done) {
        if (done->isOpen())
            QFile::remove(done->fileName());
        delete done;
    });
    marker->setAutoRemove(false);
    // Asking its name is what gives it one. With no room for a marker, the plugins run unwatched.
    if (marker->open() && lock(*marker, LOCK_EX) && !marker->fileName().isEmpty()) {
        for (const std::string &plugin : plugins)
            marker->write(QByteArray::fromStdString(plugin) + '\0');
        marker->flush();
    }
    return marker;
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
