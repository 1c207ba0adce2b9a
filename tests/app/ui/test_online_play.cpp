#include "support/game/online_player.h"

namespace baize::test {

using namespace std::chrono_literals;

/// Playing and watching an online match, once everyone is at the table.
class TestOnlinePlay : public QObject {
    Q_OBJECT

private:
    static void meet(OnlinePlayer &host, OnlinePlayer &guest, const online::Address &server)
    {
        host.doorway().useServer("A", server.text());
        host.awaitTable();
        guest.accept(host.link("invite"));
        host.awaitStatus("B is connected");
    }

private slots:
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
};

BAIZE_TEST(TestOnlinePlay)

} // namespace baize::test

#include "test_online_play.moc"
