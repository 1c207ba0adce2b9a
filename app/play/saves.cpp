#include "saves.h"

#include "files/storage.h"
#include "text/messages.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <nlohmann/json.hpp>

namespace baize {
namespace {

QString unusedPath(const QString &stem)
{
    QString path = stem + ".json";
    for (int count = 2; QFileInfo::exists(path); ++count)
        path = stem + QStringLiteral("_%1.json").arg(count);
    return path;
}

Result<QString> saveNamed(const QString &folder, const std::string &name, const Json &json)
{
    static const QRegularExpression unsafe(QStringLiteral("[^\\p{L}\\p{N}]+"));
    const QString path
        = unusedPath(folder + "/" + QString::fromStdString(name).toLower().replace(unsafe, "-").left(50));
    return saveText(path, toIndented(json)).map([&] { return QString(path); });
}

} // namespace

Saves::Folders Saves::usualFolders()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/baize",
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/baize"};
}

Saves::Saves(Folders folders, Reporter report)
    : m_folders(std::move(folders))
    , m_report(std::move(report))
{
}

void Saves::putAside(const QString &path, const Error &error)
{
    const auto aside = setAside(path);
    if (!aside)
        m_untouchable.append(path);
    const Phrase phrase
        = aside ? PHRASE("Saves", "Could not read {0}. It was kept as {1}.")
                : PHRASE("Saves", "Could not read {0}. It was left as it is, and nothing will be saved over it.");
    m_report(phrase.with(inWords(error), QFileInfo(aside.value_or(path)).fileName().toStdString()));
}

void Saves::write(const QString &path, std::function<std::string()> text)
{
    if (m_untouchable.contains(path))
        return;
    m_writer.post([this, path, text = std::move(text)] {
        try {
            valueOf(saveText(path, text()));
        } catch (...) {
            const Error error = errorFrom(std::current_exception());
            m_report(Message::verbatim(
                inWords(error.code == Error::Code::CannotWrite ? error : error.in(path.toStdString()))));
        }
    });
}

Settings Saves::loadSettings()
{
    const QString path = settingsPath();
    if (!QFileInfo::exists(path))
        return {};
    const auto settings = attemptFile(path, [&] { return readSettings(Node(parseFile(path))); });
    if (!settings)
        putAside(path, settings.error());
    return settings.value_or(Settings());
}

void Saves::saveSettings(const Settings &settings)
{
    write(settingsPath(), [settings] { return toIndented(toJson(settings)); });
}

std::optional<Saves::SavedMatch> Saves::loadUnfinishedMatch()
{
    waitForWrites();
    const auto files = QDir(matchFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time);
    if (files.isEmpty())
        return std::nullopt;
    const QString path = files.front().filePath();
    auto match = attemptFile(path, [&] { return readMatch(Node(parseFile(path))); });
    if (!match)
        putAside(path, match.error());
    if (!match || match->standing().isOver())
        return std::nullopt;
    return SavedMatch{path, std::move(*match)};
}

QString Saves::newMatchPath() const
{
    return unusedPath(matchFolder() + QDateTime::currentDateTimeUtc().toString(u"/yyyy-MM-dd_HH-mm-ss-zzz"));
}

void Saves::saveMatch(const QString &path, MatchHistory history)
{
    write(path, [history = std::move(history)] { return toLine(toJson(history)) + "\n"; });
}

Result<QString> Saves::saveLayout(const ShotSetup &file) const
{
    Json json = toJson(file);
    json.erase("physics"); // a layout is played under whatever physics the player has chosen by then
    return saveNamed(layoutFolder(), file.name.empty() ? "layout" : file.name, json);
}

Result<QString> Saves::saveProfile(const Profile &profile, const std::string &name) const
{
    return saveNamed(profileFolder(), name, toDocument(profile, name));
}

} // namespace baize
