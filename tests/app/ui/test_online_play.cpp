#include "support/game/online_player.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace baize::test {

using namespace std::chrono_literals;

class TestOnlinePlay : public QObject {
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

    static void meet(OnlinePlayer &host, OnlinePlayer &guest, const online::Address &server)
    {
        host.doorway().useServer("A", server.text());
        host.awaitTable();
        guest.accept(host.link("invite"));
        host.awaitStatus("B is connected");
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

    void eachSeesTheOthersCueAndClock()
    {
        const ServerProcess server;
        OnlinePlayer host;
        OnlinePlayer guest;
        host.choose("9-ball", "3 racks");
        host.chooseForMatch("clock", "30 seconds");
        meet(host, guest, server.address());
        QCOMPARE(host.app.preferences.server(), server.address().text());

        host.app.stroke.seat->moveBall(0, {0.4, 0.3, 0});
        host.app.stroke.aim->setDirection(33);
        host.app.stroke.aim->setSpin(0.2, -0.1);
        awaitThat([&] { return std::abs(guest.app.stroke.aim->direction() - 33) < 1e-9; }, "the host's cue");
        COMPARE_NEAR((guest.positionOf("cue") - host.positionOf("cue")).norm(), 0, 1e-9);
        QCOMPARE_EQ(guest.app.stroke.aim->side(), 0.2);

        host.tap();
        for (OnlinePlayer *player : {&host, &guest}) {
            player->catchUp(1);
            COMPARE_NEAR(player->history().step().shot->shot.layout.position(0).x(), 0.4, 1e-9);
            QCOMPARE_EQ(player->app.match.shotClock->secondsLeft(), 60);
        }
        guest.app.navigator.setPageOpen(true); // which would stop the clock of a match at this window
        guest.wait(100s);
        QCOMPARE_EQ(guest.app.match.shotClock->secondsLeft(), 0);
        QCOMPARE_EQ(guest.history().cursor(), 1); // only the server calls time
    }

    void aQuickOpponentNeverCutsAShotShort()
    {
        Random random(1);
        const ServerProcess server;
        Client bot(server.address(), online::Create{online::freshToken(), "Bot", termsFor("9-ball", 5)});
        OnlinePlayer watcher;
        watcher.doorway().follow(online::Link{server.address(), bot.ready().mirror().welcome().watch}.text());
        watcher.awaitTable();
        QVERIFY(bot.act(plainAction(bot.snapshot(), random)));
        QVERIFY(bot.act({{"resign", true}}));
        awaitThat([&] { return watcher.app.online.table->mirror()->state().isOver(); }, "the end");
        QVERIFY(watcher.app.match.table->isShotLive());
        QCOMPARE_EQ(watcher.history().cursor(), 1);
        watcher.catchUp(2);
        QVERIFY(watcher.phase() == ui::TableState::Over && !watcher.app.match.table->canRematch());
        QVERIFY(watcher.app.library.matches().empty() && watcher.seats().isEmpty());
    }

    void undoConcedingAndARematchGoByAgreement()
    {
        const ServerProcess server;
        OnlinePlayer host;
        OnlinePlayer guest;
        host.choose("9-ball", "1 rack");
        meet(host, guest, server.address());
        host.tap();
        host.catchUp(1);
        guest.catchUp(1);
        host.run("undo");
        guest.awaitStatus("A asks to undo");
        guest.status().decline();
        awaitThat([&] { return host.remarks.contains("B has said no."); }, "the refusal");
        guest.catchUp(1);
        host.run("undo");
        guest.awaitStatus("A asks to undo");
        guest.status().agree();
        host.catchUp(2);
        QVERIFY(host.app.match.table->canStroke() && host.app.match.table->rack().isBreak);

        host.tap();
        guest.catchUp(3);
        guest.run("review");
        QCOMPARE(guest.remarks.last(), "An online match can be reviewed once it is over.");
        guest.run("concede");
        QCOMPARE_EQ(guest.app.online.table->session()->isActing(), false); // it asks first
        guest.app.question.answer(true);
        for (OnlinePlayer *player : {&host, &guest}) {
            player->catchUp(4);
            const auto matches = player->app.library.matches();
            QVERIFY(matches.size() == 1 && matches[0].isOver && matches[0].shotCount == 1 && !matches[0].isAtStake());
            QVERIFY(ownSeatIn(*matches[0].setup) == (player == &host ? 0 : 1));
            player->run("review");
            awaitThat([&] { return player->app.coaching.review->property("isReady").toBool(); }, "the review");
        }

        guest.run("playAgain");
        host.awaitStatus("B asks for a rematch");
        host.status().agree();
        guest.catchUp(5);
        QVERIFY(guest.app.match.table->canStroke());
        QVERIFY(host.app.library.results().empty());
        QVERIFY(guest.app.lobby.matches->inspect(guest.app.library.matches().at(0).id));
        QVERIFY(guest.app.inspection.inspector->isOpen() && !guest.status().isOnTable());
    }

    void aMutedChatShowsNothing()
    {
        const ServerProcess server;
        OnlinePlayer host;
        OnlinePlayer guest;
        meet(host, guest, server.address());
        ui::Chat &chat = *guest.app.online.chat;
        host.app.online.chat->say("<i>hello</i> %1");
        awaitThat([&] { return !chat.unread().isEmpty(); }, "the line");
        QCOMPARE(chat.unread(), "A: <i>hello</i> %1");
        chat.setMuted(true);
        host.app.online.chat->say("hurry up");
        awaitThat([&] { return host.app.online.chat->lines().size() == 2; }, "the second line");
        QVERIFY(chat.lines().isEmpty() && chat.unread().isEmpty() && guest.app.preferences.settings().isChatMuted);
    }

    void aShotStruckWithNoConnectionIsPlayedWhenItReturns()
    {
        ServerProcess server;
        OnlinePlayer host;
        OnlinePlayer guest;
        meet(host, guest, server.address());
        server.kill();
        guest.awaitStatus("Reconnecting");
        host.tap();
        host.awaitStatus("Your move will be sent then");
        server.start();
        host.catchUp(1);
        guest.catchUp(1);
        guest.awaitStatus("A is connected");

        server.setDiskFull(true);
        guest.run("concede");
        guest.app.question.answer(true);
        awaitThat([&] { return guest.remarks.join(' ').contains("cannot use its disk"); }, "the refusal");
        QCOMPARE_EQ(guest.history().cursor(), 1);
    }

    void aRefusedShotGivesTheCueBack()
    {
        const ServerProcess server;
        OnlinePlayer host;
        OnlinePlayer guest;
        meet(host, guest, server.address());
        server.setDiskFull(true);
        host.tap();
        QVERIFY(!host.app.match.table->canStroke());
        awaitThat([&] { return host.app.match.table->canStroke(); }, "the cue");
        QCOMPARE_EQ(host.app.stroke.aim->direction(), 90);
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

    void aPlayerWhoseClockIsRunningSkipsTheShotsThatTheyMissed()
    {
        ServerProcess server;
        FlakyLink link(server.address());
        Client bot(server.address(),
                   online::Create{online::freshToken(), "Bot", termsFor("9-ball", 9, {.shotClock = 30})});
        OnlinePlayer guest;
        guest.accept(online::Link{link.address(), bot.ready().mirror().welcome().invitation}.text());
        link.stall(true, true);
        Client second(server.address(), online::Join{guest.app.online.table->link().token});
        Random random(1);
        const auto isGuestTimed = [&] { return bot.mirror().state().turn == 1 && bot.mirror().state().clock; };
        while (bot.mirror().state().step < 3 || !isGuestTimed()) {
            Client &up = bot.mirror().state().turn == 0 ? bot : second.ready();
            QVERIFY(up.act(plainAction(up.snapshot(), random)));
            awaitThat([&] { return bot.mirror().state().step == second.ready().mirror().state().step; }, "both");
        }
        // After a restart, the clock waits for no screen.
        server.kill();
        server.start();
        link.drop();
        link.stall(false, false);
        awaitThat([&] { return guest.app.online.table->shownStep() > 0; }, "the guest to return");
        QVERIFY(guest.app.match.table->canStroke());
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

BAIZE_TEST(TestOnlinePlay)

} // namespace baize::test

#include "test_online_play.moc"
