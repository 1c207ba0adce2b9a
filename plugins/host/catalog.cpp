#include "catalog.h"

#include "loading.h"

#include <baize/plugin/interface.h>

#include <QDir>
#include <QJsonObject>
#include <QPluginLoader>
#include <QStandardPaths>
#include <QVersionNumber>

#include <fmt/format.h>

#include <dlfcn.h>

#include <future>

namespace baize {
namespace {

class DeclaredParameters final : public Parameters {
public:
    DeclaredParameters(const ModelInfo &model, ParameterValues values)
        : m_values(std::move(values))
    {
        // Parameters can gain no virtual function, so a choice crosses as the number of its place.
        for (const ParameterInfo &info : model.parameters) {
            if (const auto found = m_values.find(info.key); info.isChoice() && found != m_values.end())
                found->second = static_cast<double>(info.placeOf(toText(found->second)));
        }
    }

    [[nodiscard]] double number(std::string_view key) const override { return get<double>(key, "number"); }
    [[nodiscard]] bool flag(std::string_view key) const override { return get<bool>(key, "boolean"); }

private:
    template <class Type> Type get(std::string_view key, const char *type) const
    {
        const auto found = m_values.find(key);
        if (found == m_values.end() || !std::holds_alternative<Type>(found->second))
            throw InputError(PHRASE("Plugins", "its metadata declares no {0} parameter '{1}'").with(type, key));
        return std::get<Type>(found->second);
    }

    ParameterValues m_values;
};

bool isOfKind(const Model *model, std::string_view kind)
{
    return std::ranges::any_of(roles(), [&](const Role &role) { return role.kind == kind && role.accepts(model); });
}

Result<std::shared_ptr<const Model>> instantiate(const ModelPlugin &plugin, const ModelInfo &info,
                                                 const ParameterValues &values)
{
    try {
        std::shared_ptr<const Model> model = plugin.create(DeclaredParameters(info, values));
        if (!isOfKind(model.get(), info.kind))
            return fail(
                Error::Code::BadPlugin,
                PHRASE("Plugins", "its metadata says it is a {0} model, but its class is not one").with(info.kind));
        return model;
    } catch (const Failure &failure) {
        return fail(Error::Code::BadPlugin, PHRASE("Plugins", "it failed to start: {0}").with(failure.error.detail));
    } catch (const std::exception &error) {
        return fail(Error::Code::BadPlugin, PHRASE("Plugins", "it failed to start: {0}").with(error.what()));
    } catch (...) {
        return fail(Error::Code::BadPlugin, PHRASE("Plugins", "it failed to start: it threw an exception"));
    }
}

using Created = Result<std::shared_ptr<const Model>>;

/// On a thread of its own, which is left behind if it takes too long.
Created createWatched(const std::function<Created()> &create, const std::string &file, PluginWatch &watch)
{
    constexpr std::chrono::seconds patience(5); // the window is frozen meanwhile

    if (watch.barred().contains(file))
        return fail(
            Error::Code::BadPlugin,
            PHRASE("Plugins", "Baize crashed or hung while it was running {0}; Settings can give it another try")
                .with(QFileInfo(QString::fromStdString(file)).fileName().toStdString()));
    std::packaged_task<Created()> task([create, marker = watch.mark({file})]() mutable {
        const auto whileItRuns = std::move(marker);
        return create();
    });
    auto created = task.get_future();
    std::thread(std::move(task)).detach();
    if (created.wait_for(patience) == std::future_status::ready)
        return created.get();
    watch.bar(file);
    return fail(Error::Code::BadPlugin, PHRASE("Plugins", "it did not start within {0} s").with(patience.count()));
}

Result<void> checkApiVersion(const QString &iid)
{
    const QString ours = QStringLiteral(BAIZE_PLUGIN_IID);
    if (iid.section('/', 0, 0) != ours.section('/', 0, 0))
        return fail(Error::Code::BadPlugin,
                    PHRASE("Plugins", "it is a Qt plugin for {0}, not a Baize model").with(iid.toStdString()));
    const auto wanted = QVersionNumber::fromString(iid.section('/', 1));
    const auto offered = QVersionNumber::fromString(ours.section('/', 1));
    if (wanted.majorVersion() != offered.majorVersion() || wanted.minorVersion() > offered.minorVersion()) {
        return fail(Error::Code::BadPlugin,
                    PHRASE("Plugins", "it was built for plugin API version {0}, and this Baize has version {1}")
                        .with(wanted.toString().toStdString(), offered.toString().toStdString()));
    }
    return {};
}

} // namespace

QString Catalog::builtInFolder()
{
    // Beside the physics library, since the program may be anybody's, or Python.
    static const QString folder = [] {
        Dl_info library{};
        dladdr(roles().data(), &library);
        return QDir::cleanPath(QFileInfo(QFile::decodeName(library.dli_fname)).canonicalPath()
                               + "/../" BAIZE_PLUGIN_DIR);
    }();
    return folder;
}

QString Catalog::userFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/baize/plugins";
}

QStringList Catalog::standardFolders()
{
    return QStringList{builtInFolder(), userFolder()}
           + qEnvironmentVariable("BAIZE_PLUGIN_PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
}

Catalog::Catalog(const QStringList &folders, std::shared_ptr<PluginWatch> watch)
    : m_watch(std::move(watch))
{
    for (const QString &folder : folders)
        addFolder(folder);
}

void Catalog::addFolder(const QString &path)
{
    // Only files named as libraries, so that a plugin's build folder or its notes raise no alarm.
    for (const QFileInfo &file : QDir(path).entryInfoList(QDir::Files, QDir::Name)) {
        if (QLibrary::isLibrary(file.fileName()) || file.suffix() == u"dll" || file.suffix() == u"dylib")
            addFile(file.filePath());
    }
}

void Catalog::addFile(const QString &path)
{
    const QFileInfo file(path);
    if (m_seen.contains(file.canonicalFilePath()))
        return;
    if (file.exists())
        m_seen.append(file.canonicalFilePath());
    if (const auto listed = read(file.absoluteFilePath()); !listed)
        m_rejected.push_back({file.absoluteFilePath().toStdString(), listed.error()});
}

Result<void> Catalog::read(const QString &path)
{
    if (!QFileInfo(path).isFile())
        return fail(Error::Code::BadPlugin, PHRASE("Plugins", "there is no such file"));
    const QPluginLoader loader(path);
    const QJsonObject metadata = loader.metaData();
    if (metadata.isEmpty())
        return fail(Error::Code::BadPlugin,
                    PHRASE("Plugins", "it is not a Qt plugin ({0})").with(loader.errorString().toStdString()));
    if (auto compatible = checkApiVersion(metadata[u"IID"].toString()); !compatible)
        return compatible;
    auto info = readModelInfo(metadata[u"MetaData"].toObject());
    if (!info)
        return tl::unexpected(info.error());
    info->file = path.toStdString();
    info->isBuiltIn = QFileInfo(path).path() == builtInFolder();
    if (const ModelInfo *earlier = find(info->kind, info->id)) {
        return fail(Error::Code::BadPlugin,
                    PHRASE("Plugins", "duplicate id: the {0} model '{1}' already comes from {2}")
                        .with(info->kind, info->id, earlier->file));
    }
    m_models.push_back(std::move(*info));
    m_plugins.push_back(std::make_shared<std::atomic<const ModelPlugin *>>());
    return {};
}

std::vector<const ModelInfo *> Catalog::ofKind(std::string_view kind) const
{
    std::vector<const ModelInfo *> found;
    for (const ModelInfo &info : m_models) {
        if (info.kind == kind)
            found.push_back(&info);
    }
    std::ranges::sort(found, {}, &ModelInfo::id);
    return found;
}

const ModelInfo *Catalog::find(std::string_view kind, std::string_view id) const
{
    const auto found = std::ranges::find_if(
        m_models, [&](const ModelInfo &info) { return info.kind == kind && isSameName(info.id, id); });
    return found == m_models.end() ? nullptr : &*found;
}

Result<std::shared_ptr<const Model>> Catalog::create(const ModelInfo &info, const ParameterValues &values) const
{
    const ModelInfo *own = find(info.kind, info.id);
    if (!own)
        return fail(Error::Code::BadPlugin, PHRASE("Plugins", "no plugin provides it"));
    const auto make = [plugin = m_plugins[static_cast<std::size_t>(own - m_models.data())], model = *own, values] {
        return (*plugin ? plugin->load() : loadPlugin(model)).and_then([&](const ModelPlugin *loaded) {
            *plugin = loaded;
            return instantiate(*loaded, model, values);
        });
    };
    return m_watch && !own->isBuiltIn ? createWatched(make, own->file, *m_watch) : make();
}

} // namespace baize
