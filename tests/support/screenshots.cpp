// Plays the real game, and saves the manual's pictures in the folder that it is given.

#include "player.h"

#include <QDir>
#include <QGuiApplication>

namespace baize::test {
namespace {

class Photographer : public Player {
public:
    explicit Photographer(const QString &folder)
        : m_folder(folder)
    {
        app.preferences.setHasSeenHint(true);
    }

    void take(const QString &name)
    {
        QTest::mouseMove(window(), {0, 0}); // away from anything that has a tooltip
        if (!m_folder.mkpath(".") || !picture().save(m_folder.filePath(name + ".jpg"), nullptr, 88))
            throw std::runtime_error("cannot write " + name.toStdString());
    }

    void startMatch(int game)
    {
        press(Qt::Key_N, Qt::ControlModifier);
        click(QStringLiteral("game/%1").arg(game));
        click("startMatch");
    }

private:
    QDir m_folder;
};

void takeAll(const QString &folder)
{
    Photographer player(folder);
    player.startMatch(0);
    player.press(Qt::Key_Space);
    player.skipByKey();
    player.press(Qt::Key_C);
    player.take("eight-ball");

    player.startMatch(2);
    player.press(Qt::Key_V);
    player.press(Qt::Key_H);
    player.press(Qt::Key_Right, {}, 9);
    player.take("snooker");

    player.press(Qt::Key_G);
    player.item("example/0");
    player.take("gallery");
    player.click("example/6");
    player.skipByKey();
    player.press(Qt::Key_Y);
    player.click("settings");
    player.take("settings");
}

} // namespace
} // namespace baize::test

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    baize::test::takeAll(QCoreApplication::arguments().value(1, "."));
}
