#include "gallery.h"

#include "files/storage.h"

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
        const QString name = texts ? toQt(texts->first) : QString();
        entries << QVariantMap{{"name", name.isEmpty() ? file.completeBaseName() : name},
                               {"note", toQt(texts ? texts->second : texts.error())},
                               {"path", file.filePath()}};
    }
    return entries;
}

} // namespace

Gallery::Gallery(const Director &director, Saves &saves)
    : m_director(director)
    , m_saves(saves)
{
}

QVariantList Gallery::examples()
{
    return entriesIn(":/baize/examples");
}

QVariantList Gallery::layouts() const
{
    return entriesIn(m_saves.layoutFolder());
}

void Gallery::saveLayout(const QString &name)
{
    ShotSetup file = m_director.aimedShot();
    const std::size_t count = ballsUp(file.layout, [](const auto &) { return true; }).size();
    file.name = name.simplified().toStdString();
    file.note = tr("%1 table, %2 balls").arg(toQt(file.layout.preset->title)).arg(count).toStdString();
    Notices &notices = m_director.parts().notices;
    if (const auto path = m_saves.saveLayout(file))
        emit notices.remarked(tr("Saved as %1.").arg(QFileInfo(*path).fileName()));
    else
        notices.report(toQt(path.error()));
    emit layoutsChanged();
}

} // namespace baize::ui
