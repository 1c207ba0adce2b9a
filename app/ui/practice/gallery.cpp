#include "gallery.h"

#include "text/tables.h"

#include "files/io/storage.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace baize::ui {
namespace {

QVariantList entriesIn(const QString &folder)
{
    QVariantList entries;
    for (const QFileInfo &file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        const auto texts = attempt([&] {
            const Json json = parseFile(file.filePath());
            return std::pair(Node(json).textOr("name"), Node(json).textOr("note"));
        });
        const QString name = texts ? dataWords(texts->first) : QString();
        entries << QVariantMap{{"name", name.isEmpty() ? file.completeBaseName() : name},
                               {"note", texts ? dataWords(texts->second) : words(texts.error())},
                               {"path", file.filePath()}};
    }
    return entries;
}

} // namespace

Gallery::Gallery(const Aim &aim, Saves &saves, Notices &notices)
    : m_aim(aim)
    , m_saves(saves)
    , m_notices(notices)
{
    connect(&aim, &Aim::cuesChanged, this, &Gallery::examplesChanged);
}

QVariantList Gallery::examples() const
{
    QVariantList entries = entriesIn(":/baize/examples");
    entries.removeIf([&](const QVariant &entry) {
        return !m_aim.canJump() && Node(parseFile(entry.toMap()["path"].toString()))["strike"].textOr("cue") == "jump";
    });
    return entries;
}

QVariantList Gallery::layouts() const
{
    return entriesIn(m_saves.layoutFolder());
}

void Gallery::saveLayout(const QString &name)
{
    ShotSetup file = m_aim.shot();
    const auto count = static_cast<int>(file.layout.ballsUp().size());
    file.name = name.simplified().toStdString();
    file.note = tr("%1, %n balls", nullptr, count).arg(toQt(tableInWords(file.layout))).toStdString();
    if (const auto path = m_saves.saveLayout(file))
        m_notices.remark(tr("Saved as %1.").arg(QFileInfo(*path).fileName()));
    else
        m_notices.report(words(path.error()));
    emit layoutsChanged();
}

} // namespace baize::ui
