#include "loading.h"

#include <baize/plugin/interface.h>

#include <QFile>
#include <QFileInfo>
#include <QJsonObject>
#include <QPluginLoader>
#include <QScopeGuard>
#include <QVersionNumber>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <map>
#include <mutex>

namespace baize {
namespace {

tl::unexpected<Error> notLoaded(const QString &reason)
{
    return fail(Error::Code::BadPlugin, PHRASE("Plugins", "it could not be loaded ({0})").with(reason.toStdString()));
}

Result<QObject *> loadInPlace(const QString &path)
{
    // A missing symbol must fail here, with a reason, and not in the middle of a shot.
    QPluginLoader loader(path);
    loader.setLoadHints(QLibrary::ResolveAllSymbolsHint | QLibrary::PreventUnloadHint);
    if (QObject *instance = loader.instance())
        return instance;
    return notLoaded(loader.errorString());
}

#ifdef Q_OS_LINUX

// A wheel has a Qt of its own, which auditwheel has renamed so that PySide never gets it. A user's plugin asks for Qt
// by the usual name, and would get PySide's, the system's or none. So a copy of the plugin is loaded in its place,
// which asks for the wheel's Qt.

const char *qtCoreFile()
{
    Dl_info library{};
    dladdr(qVersion(), &library);
    return library.dli_fname;
}

bool isQtRenamed()
{
    return QFileInfo(QFile::decodeName(qtCoreFile())).fileName().startsWith(u"libQt6Core-");
}

Result<QByteArray> withRenamedQt(const QString &path)
{
    const int built = QPluginLoader(path).metaData().value(u"version").toInt();
    if (const QVersionNumber version(built >> 16, (built >> 8) & 0xff);
        version > QVersionNumber::fromString(QLatin1StringView(qVersion()))) {
        return fail(Error::Code::BadPlugin,
                    PHRASE("Plugins", "it was built with Qt {0}, which is later than this wheel's Qt {1}")
                        .with(version.toString().toStdString(), qVersion()));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return notLoaded(file.errorString());

    // The new name must fit in the place of the old one, and the path of a file descriptor does.
    static const int qtCore = open(qtCoreFile(), O_RDONLY | O_CLOEXEC);
    const QByteArray usual = QByteArrayLiteral("\0libQt6Core.so.6\0");
    const QByteArray renamed = QByteArrayLiteral("\0/dev/fd/") + QByteArray::number(qtCore);
    const QByteArray code = file.readAll().replace(usual, renamed.leftJustified(usual.size(), '\0'));
    if (const qsizetype other = code.indexOf(QByteArrayLiteral("\0libQt6")); other >= 0) {
        return fail(Error::Code::BadPlugin,
                    PHRASE("Plugins", "it needs {0}, and in a wheel a plugin may use no part of Qt but Qt Core")
                        .with(code.constData() + other + 1));
    }
    return code;
}

/// The copy is in memory, since a temporary folder may forbid running code.
Result<QObject *> loadCopy(const QString &path, const QByteArray &code)
{
    const int descriptor = memfd_create(QFile::encodeName(QFileInfo(path).fileName()).constData(), MFD_CLOEXEC);
    // The loader knows a library by its path, so the descriptor must stay open, or a later copy would get its number.
    auto closing = qScopeGuard([descriptor] { close(descriptor); });
    if (descriptor < 0 || write(descriptor, code.constData(), static_cast<std::size_t>(code.size())) != code.size())
        return notLoaded(qt_error_string());
    // To a debugger, /proc/self would mean the debugger.
    const QString copy = QFileInfo("/proc/self/fd").canonicalFilePath() + '/' + QString::number(descriptor);
    void *library = dlopen(QFile::encodeName(copy).constData(), RTLD_NOW);
    if (!library) // NOLINTNEXTLINE(concurrency-mt-unsafe): glibc keeps a message for each thread
        return notLoaded(QString::fromLocal8Bit(dlerror()).replace(copy, path));
    closing.dismiss();
    const auto instance = reinterpret_cast<QtPluginInstanceFunction>(dlsym(library, "qt_plugin_instance"));
    return instance ? instance() : nullptr;
}

Result<QObject *> loadUsersFile(const QString &path)
{
    if (!isQtRenamed())
        return loadInPlace(path);
    static std::mutex mutex;
    static std::map<QString, QObject *> loaded;
    const std::scoped_lock lock(mutex);
    if (const auto found = loaded.find(path); found != loaded.end())
        return found->second;
    return withRenamedQt(path)
        .and_then([&](const QByteArray &code) { return loadCopy(path, code); })
        .map([&](QObject *instance) { return loaded[path] = instance; });
}

#else

Result<QObject *> loadUsersFile(const QString &path)
{
    return loadInPlace(path);
}

#endif

} // namespace

Result<const ModelPlugin *> loadPlugin(const ModelInfo &model)
{
    const QString path = QString::fromStdString(model.file);
    const Result<QObject *> instance = model.isBuiltIn ? loadInPlace(path) : loadUsersFile(path);
    if (!instance)
        return tl::unexpected(instance.error());
    if (const auto *plugin = qobject_cast<ModelPlugin *>(*instance))
        return plugin;
    return fail(Error::Code::BadPlugin, PHRASE("Plugins", "it does not implement baize::ModelPlugin"));
}

} // namespace baize
