#include "support/online/browser.h"

namespace baize::test {

class TestBrowserPockets : public QObject {
    Q_OBJECT

private slots:
    void eachNameIsWrittenBesideItsOwnPocket()
    {
        const ServerProcess server;
        Browser browser;
        for (const Screen screen : {uprightPhone, deskScreen}) {
            Visitor page(browser, screen);
            page.start(server.address(), "<b>A", true, {{"choose-game", "one-pocket"}});
            page.waitFor("probe.texts.length === 2");
            const Json texts = page.evaluate("probe.texts");
            QCOMPARE(texts[0]["text"], "<b>A");
            for (const std::size_t player : {0U, 1U}) {
                const Vec3 place(texts[player]["x"].get<double>(), texts[player]["y"].get<double>(), 0);
                QCOMPARE_LT((place - Vec3(2.54, player == 0 ? 1.27 : 0, 0)).norm(), 0.4);
            }
        }
    }

    void aTipSaysWhyTheChosenPotWillNotScore()
    {
        const ServerProcess server;
        Browser browser;
        Visitor page(browser, deskScreen);
        page.start(server.address(), "A", true, {{"choose-game", "one-pocket"}});
        page.waitForText("#prompt", "Your shot");
        // This barely reaches the rack. More power can lose the cue ball, and that warning would hide the tip.
        while (page.evaluate("Number(document.getElementById('power').ariaValueNow)") > 30)
            page.key("ArrowDown");
        const Vec3 middleOfBackRow(2.1, 0.635, 0);
        page.drag(page.placeOf(middleOfBackRow), {});
        page.drag(page.placeOf(Vec3(2.54, 0, 0)), {});
        page.waitForText("#tip", "You score only in the pocket with your name.");
        page.drag(page.placeOf(Vec3(2.54, 1.27, 0)), {});
        page.waitForText("#tip", "Another ball is in the way.");
        QCOMPARE(page.textOf("#alert"), "");
    }
};

BAIZE_TEST(TestBrowserPockets)

} // namespace baize::test

#include "test_browser_pockets.moc"
