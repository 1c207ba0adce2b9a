#include "drill_shelf.h"

#include "files/formats/drill_file.h"
#include "files/io/storage.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace baize {
namespace {

std::vector<ShelvedDrill> shelfOf(const QString &folder, const std::function<QString(const QString &name)> &idFor)
{
    std::vector<ShelvedDrill> shelf;
    for (const QFileInfo &file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        shelf.push_back({file.filePath(), attemptFile(file.filePath(), [&] {
                             Drill drill = readDrill(Node(parseFile(file.filePath())));
                             drill.id = idFor(file.completeBaseName()).toStdString();
                             return std::make_shared<const Drill>(std::move(drill));
                         })});
    }
    return shelf;
}

} // namespace

std::span<const ShelvedDrill> builtInDrills()
{
    static const auto shelf = shelfOf(":/baize/drills", [](const QString &name) { return name.section(u'-', 1); });
    return shelf;
}

std::vector<ShelvedDrill> drillsIn(const QString &folder)
{
    return shelfOf(folder, [](const QString &name) { return QString::fromUtf8(ownDrillPrefix) + name; });
}

} // namespace baize
