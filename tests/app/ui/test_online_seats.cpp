#include "support/game/online_player.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace baize::test {

/// Hosting an online match, taking a seat in one, and coming back to that seat.
class TestOnlineSeats : public QObject {
    Q_OBJECT

private:
    /// The sockets on which this process is listening.
    static int listeningSockets()
    {
        int count = 0;
        const QByteArray tables = readAll("/proc/self/net/tcp") + readAll("/proc/self/net/tcp6");
        for (const QByteArray &line : tables.split('\n')) {
            const QByteArrayList fields = line.simplified().split(' ');
            for (const QFileInfo &file : QDir("/proc/self/fd").entryInfoList(QDir::System | QDir::Files)) {
                if (fields.value(3) == "0A" && file.symLinkTarget().endsWith("socket:[" + fields.value(9) + "]"))
                    ++count;
            }
        }
        return count;
    }

private slots:
    void theGameListensOnlyWhileItHosts()
    {
        const QTemporaryDir home;
        QString invitation;
        {
            OnlinePlayer host(home.path());
            host.choose("9-ball", "1 rack");
            QVERIFY(host.seats().isEmpty());
            QCOMPARE_EQ(listeningSockets(), 0);
            host.doorway().host("A");
            host.awaitTable();
            QCOMPARE_EQ(listeningSockets(), 1);
            QVERIFY(host.status().aside().startsWith("Hosting on"));
            invitation = host.link("invite");
            host.practise("8-ball");
            awaitThat([] { return listeningSockets() == 0; }, "the port to close");
        }
        OnlinePlayer host(home.path());
        QCOMPARE_EQ(host.seats().size(), 1);
        QCOMPARE_EQ(listeningSockets(), 0);
        host.app.online.matches->offerReturn(host.app.question);
        host.app.question.answer(false);
        host.awaitTable();
        QCOMPARE(host.link("invite"), invitation);
        host.doorway().follow(invitation);
        QVERIFY(host.doorway().news().contains("your own invitation"));
    }

    void theGuestSeesTheTermsAndThenPlaysByThem()
    {
        OnlinePlayer host;
        host.choose("Snooker", "2 frames");
        host.chooseForMatch("aids", "Club");
        host.chooseForMatch("clock", "30 seconds");
        host.chooseForMatch("start", "14 points to your guest");
        host.chooseModel("ball_ball", "Ideal");
        host.doorway().host("<b>A</b>");
        host.awaitTable();
        QVERIFY(host.phase() == ui::TableState::Waiting);

        OnlinePlayer guest;
        QGuiApplication::clipboard()->setText("Shall we? " + host.link("invite"));
        guest.run("paste");
        guest.awaitDoorway();
        QCOMPARE(guest.doorway().title(), "<b>A</b> invites you to play");
        std::string terms;
        for (const QVariant &term : guest.doorway().terms())
            terms += term.toMap()["value"].toString().toStdString() + '\n';
        for (const char *part : {"Snooker, race to 2", "30 seconds", "Club", "The guest starts on 14", "Ideal"})
            VERIFY_MENTIONS(terms, part);
        QVERIFY(!guest.status().isOnTable() && !host.link("invite").isEmpty());

        guest.doorway().sit("B");
        guest.awaitTable();
        awaitThat([&] { return host.app.match.table->canStroke(); }, "the host's turn");
        const ui::TableState &table = *guest.app.match.table;
        QVERIFY(table.physics()->profile == host.app.physics.physicsOn(TableKind::Snooker)->profile);
        QVERIFY((table.rack().points == std::array{0, 14}));
        QVERIFY(table.may().guide == Permissions::Guide::ToGhostBall && !table.canTakeHint() && !table.may().analyse);
        guest.chooseModel("ball_ball", "Mathavan");
        QVERIFY(table.physics()->profile == host.app.match.table->physics()->profile);
        guest.run("shoot");
        QCOMPARE(guest.remarks.last(), "It is the other player's turn.");
    }

    void aGuestsNameGoesOnTheirPocketAsTheySitDown()
    {
        OnlinePlayer host;
        host.choose("One-pocket", "1 rack");
        host.doorway().host("A");
        host.awaitTable();
        const ui::Calls &calls = *host.app.stroke.calls;
        QString shown;
        const QObject label;
        connect(&calls, &ui::Calls::turnChanged, &label,
                [&] { shown = calls.ownedPockets().value(1).toMap()["owner"].toString(); });

        const OnlinePlayer guest;
        guest.accept(host.link("invite"), "Newcomer");
        host.awaitStatus("Newcomer is connected");
        QCOMPARE(shown, "Newcomer");
    }

    void aBotsPresetIsNotCalledTuned()
    {
        const ServerProcess server;
        Client bot(server.address(), online::Create{online::freshToken(), "Bot", termsFor("snooker")});
        OnlinePlayer guest;
        guest.doorway().follow(online::Link{server.address(), bot.ready().mirror().welcome().invitation}.text());
        guest.awaitDoorway();
        QVERIFY(guest.doorway().terms().contains(QVariantMap{{"label", "Conditions"}, {"value", "The usual"}}));
    }

    void yourMatchesShowsWhoseTurnItIsAndCollectsTheResult()
    {
        const ServerProcess server;
        const QTemporaryDir home;
        OnlinePlayer host;
        host.choose("Three-cushion", "5 points");
        host.chooseForMatch("clock", "3 days");
        host.doorway().useServer("A", server.address().text());
        host.awaitTable();
        const QString invitation = host.link("invite");
        OnlinePlayer(home.path()).accept(invitation);
        QCOMPARE(OnlinePlayer(home.path()).seats().at(0).toMap()["badge"], "");
        QCOMPARE_EQ(QFileInfo(home.filePath("data/baize/seats")).permissions() & (QFile::ReadGroup | QFile::ReadOther),
                    0);
        host.tap();
        host.catchUp(1);
        {
            OnlinePlayer guest(home.path());
            const QVariantMap entry = guest.seats().at(0).toMap();
            QCOMPARE(entry["badge"], "Your turn");
            QCOMPARE(entry["title"], "Three-cushion: A v B (0–0)");
            guest.doorway().follow(invitation); // the old message still leads to the seat
            guest.awaitTable();
            awaitThat([&] { return guest.app.match.table->isShotLive(); }, "the shot that was missed");
            guest.catchUp(1);
            QVERIFY(guest.app.match.table->canStroke());
        }
        host.run("resign");
        host.app.question.answer(true);
        host.catchUp(2);
        const OnlinePlayer guest(home.path());
        QVERIFY(guest.seats().isEmpty());
        QVERIFY(guest.app.library.matches().at(0).isOver);
    }

    void aSeatsTokenGoesOnlyToItsOwnServer()
    {
        const ServerProcess server;
        const ServerProcess other;
        OnlinePlayer host;
        OnlinePlayer guest;
        host.doorway().useServer("A", server.address().text());
        host.awaitTable();
        const online::Link invitation = valueOf(online::Link::read(host.link("invite")));
        guest.accept(invitation.text());
        guest.practise("8-ball");
        guest.doorway().follow(online::Link{other.address(), invitation.token}.text());
        guest.awaitTable();
        QVERIFY(guest.app.online.table->link().server == server.address());
        QVERIFY(!other.log().contains("refused"));
    }

    void aHostKeepsTheEndForAGuestWhoMissedIt()
    {
        OnlinePlayer host;
        OnlinePlayer guest;
        host.doorway().host("A");
        host.awaitTable();
        guest.accept(host.link("invite"));
        host.awaitStatus("B is connected");
        guest.practise("8-ball");
        host.awaitStatus("B is not connected");
        host.run("resign");
        host.app.question.answer(true);
        host.catchUp(1);
        host.practise("8-ball");
        QCOMPARE_EQ(host.seats().size(), 1);
        host.app.online.matches->open(0);
        host.awaitTable();
        QVERIFY(guest.seats().isEmpty() && guest.app.library.matches().size() == 1);
        QCOMPARE_EQ(host.app.library.matches().size(), 1);
    }

    void whatGoesWrongAtTheDoorLeavesTheTableAlone()
    {
        ServerProcess server;
        OnlinePlayer host;
        OnlinePlayer guest;
        OnlinePlayer late;
        host.doorway().useServer("A", server.address().text());
        host.awaitTable();
        late.doorway().follow(host.link("invite"));
        late.awaitDoorway();
        guest.accept(host.link("invite"));
        late.doorway().sit("C");
        late.awaitDoorway();
        QVERIFY(late.doorway().news().contains("taken this seat already") && late.seats().isEmpty());

        server.kill();
        late.doorway().useServer("C", server.address().text());
        late.awaitDoorway();
        QVERIFY(late.doorway().news().contains("nothing is listening"));
        QVERIFY(late.app.match.table->canRearrange());
        server.start();
        late.doorway().tryAgain();
        late.awaitTable();
    }
};

BAIZE_TEST(TestOnlineSeats)

} // namespace baize::test

#include "test_online_seats.moc"
