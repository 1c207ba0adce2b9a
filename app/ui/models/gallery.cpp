#include "gallery.h"

#include "files/storage.h"
#include "play/shooting.h"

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

Gallery::Gallery(const Director::Parts &parts, Director &director, Lobby &lobby, Saves &saves)
    : m_parts(parts)
    , m_director(director)
    , m_lobby(lobby)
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

void Gallery::tell(const Result<void> &result) const
{
    if (!result)
        m_parts.notices.report(toQt(result.error()));
}

Result<void> Gallery::open(const QString &path, bool playsAtOnce)
{
    const auto opened = attemptFile(path, [&] {
        const Json json = parseFile(path);
        const Node node(json);
        if (isMatch(node)) {
            m_lobby.continueMatch({path, readMatch(node)});
        } else if (isSameName(node.textOr("format"), "baize-physics")) {
            if (const auto chosen = m_parts.physics.choose(readProfile(node, defaultProfile())); !chosen)
                throw InputError(chosen.error());
            emit m_parts.notices.remarked(tr("The physics now follows %1.").arg(QFileInfo(path).fileName()));
        } else if (isReplay(node)) {
            // It plays without its plugins; only striking it again needs them.
            ReplayFile replay = readReplay(node);
            const auto physics = resolve(replay.shot.physics, m_parts.physics.catalog());
            setUp(replay.shot, physics ? std::make_shared<Physics>(*physics) : nullptr);
            m_director.adopt(std::move(replay));
        } else {
            openShot(node, playsAtOnce);
        }
        return true;
    });
    return opened.map([](bool) {});
}

void Gallery::openShot(const Node &node, bool playsAtOnce)
{
    const ShotFile file = readShot(node, m_parts.physics.physics()->profile);
    auto physics = std::make_shared<Physics>(valueOf(resolve(file.physics, m_parts.physics.catalog())));
    setUp(file, physics);
    if (file.strike)
        m_parts.aim.restore(file.strike->stroke, physics->resolver);
    if (playsAtOnce && (file.strike || !isAtRest(file.layout)))
        m_director.play(file.strike);
}

void Gallery::setUp(const ShotFile &file, std::shared_ptr<const Physics> ownPhysics)
{
    if (ownPhysics && ownPhysics->profile == m_parts.physics.physics()->profile)
        ownPhysics.reset();
    const std::size_t cueBall = file.strike ? file.strike->ball : file.layout.find("cue").value_or(0);
    const std::string caption = file.note.empty() ? file.name : file.name + (file.name.empty() ? "" : ". ") + file.note;
    m_director.begin(Session::practice(file.layout, cueBall, caption), std::move(ownPhysics));
    for (const std::string &warning : file.warnings)
        emit m_parts.notices.remarked(toQt(warning));
}

void Gallery::saveLayout(const QString &name)
{
    const Layout &layout = m_director.session().layout();
    const auto physics = m_director.physics();
    const Strike strike = m_parts.aim.strike(physics->resolver);
    const bool canStrike = layout.balls[strike.ball].state.motion == Motion::Stationary;
    const auto note = tr("%1 table, %2 balls").arg(toQt(layout.preset->title)).arg(ballsUp(layout, [](const auto &) {
                                                                                       return true;
                                                                                   }).size());
    const auto saved = m_saves.saveLayout({layout, canStrike ? std::optional(strike) : std::nullopt, physics->profile,
                                           name.simplified().toStdString(), note.toStdString()});
    tell(saved.map([&](const QString &path) {
        emit m_parts.notices.remarked(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    }));
    emit layoutsChanged();
}

} // namespace baize::ui
