#include "analysis/guide.h"
#include "support/bout.h"
#include "support/online/hall_fixture.h"
#include "web/hold.h"
#include "web/preview.h"

#include <QFloat16> // which QCOMPARE must know whole, to rule it out for a Json

namespace baize::test {

using namespace std::chrono_literals;

/// What a server does for a client that has no rules or physics.
class TestPages : public QObject {
    Q_OBJECT

private:
    static CallerPtr pageAt(TestHall &hall, const std::string &token, std::optional<std::size_t> after = {})
    {
        CallerPtr page = hall.connect();
        hall.send(page, online::Join{token, after, false, true});
        return page;
    }

    static Json previewOf(TestHall &hall, const CallerPtr &page, const Json &hold)
    {
        hall.now += online::politeGap;
        const std::size_t before = page->shown("preview").size();
        hall.send(page, online::Try{"1", page->shown("scene").back()["step"], hold});
        return page->shown("preview").size() > before ? page->shown("preview").back() : Json();
    }

    static online::Terms termsWith(Aids aids)
    {
        online::Terms terms = termsFor("9-ball");
        terms.setup.aids = aids;
        return terms;
    }

private slots:
    void whatIsPreviewedIsWhatIsPlayed_data()
    {
        QTest::addColumn<QString>("game");
        for (const Game *game : twoPlayerGames())
            QTest::newRow(std::string(game->info().id).c_str()) << QString::fromUtf8(game->info().id);
    }

    /// Whatever a player does with the cue, the referee takes it, and the guide's ghost ball is where the shot goes.
    void whatIsPreviewedIsWhatIsPlayed()
    {
        const QFETCH(QString, game);
        TestHall hall;
        const auto seats = hall.seat(termsFor(game.toStdString(), 50, {.hasLag = true, .cueMustClear = true}));
        const std::array pages{pageAt(hall, seats[0]->token), pageAt(hall, seats[1]->token)};
        Random random(5);
        for (int count = 0; count < 16; ++count) {
            const std::size_t up = seats[0]->state().turn.value();
            const Json scene = pages.at(up)->shown("scene").back();
            QCOMPARE(scene["step"], seats[0]->state().step);
            if (scene["turn"].is_null()) {
                QCOMPARE(hall.act(seats.at(up), scene["options"].back()["action"]), "");
                continue;
            }
            Json hold{{"direction", random.between(0, 360)},
                      {"power", random.between(0, 0.9)},
                      {"side", random.within(1)},
                      {"height", random.within(1)},
                      {"elevation", count % 5 == 0 ? 40 : 0},
                      {"guide", "ghost_ball"}};
            if (!scene["turn"]["hand"].empty())
                hold["place"] = {random.between(0, 2), random.between(0, 1)};
            const Json preview = previewOf(hall, pages.at(up), hold);
            QVERIFY(!preview.is_null() && !seats.at(1 - up)->all<online::LineUp>().empty());
            QCOMPARE(hall.act(seats.at(up), {{"play", hold}}), "");

            const MatchStep step = seats[0]->snapshot().history.step();
            const Strike strike = step.shot->shot.strike.value();
            const Vec3 ghost = ghostBallOf(*step.shot, strike.ball).ball.state.position;
            for (const int axis : {0, 1}) {
                COMPARE_NEAR(preview["place"][axis].get<double>(), step.shot->shot.layout.position(strike.ball)[axis],
                             1e-6);
                COMPARE_NEAR(preview["ghost"][axis].get<double>(), ghost[axis], 1e-4);
            }
            QCOMPARE(preview["pocket"], step.call.pocket ? Json(*step.call.pocket) : Json());
            const auto hit = ghostBallOf(*step.shot, strike.ball).hit;
            QCOMPARE(!preview["drops_in"].is_null(),
                     hit && step.shot->outcome.finalStates[*hit].motion == Motion::Pocketed);
            QVERIFY(step.isAided);
        }
    }

    void theGuideAndTheHintAreNoMoreThanTheMatchAllows()
    {
        const Json hold{{"power", 0.9}, {"guide", "full_paths"}};
        const auto lengthOf = [](const Json &preview) {
            double length = 0;
            for (const Json &line : preview["lines"]) {
                const auto points = line["points"].get<std::vector<std::array<double, 2>>>();
                for (std::size_t at = 1; at < points.size(); ++at)
                    length += std::hypot(points[at][0] - points[at - 1][0], points[at][1] - points[at - 1][1]);
            }
            return length;
        };
        for (const Aids aids : {Aids::Casual, Aids::Club, Aids::Tournament}) {
            TestHall hall;
            const auto seats = hall.seat(termsWith(aids));
            const CallerPtr page = pageAt(hall, seats[0]->token);
            const Json preview = previewOf(hall, page, hold);
            QCOMPARE(preview["ghost"].is_null(), aids == Aids::Tournament);
            QCOMPARE(preview["hit"].is_null(), aids == Aids::Tournament);
            if (aids == Aids::Casual) {
                QVERIFY(lengthOf(preview) > 10);
            } else if (aids == Aids::Club) {
                const auto from = preview["place"].get<std::array<double, 2>>();
                const auto to = preview["ghost"].get<std::array<double, 2>>();
                COMPARE_NEAR(lengthOf(preview), std::hypot(to[0] - from[0], to[1] - from[1]), 0.005);
            } else {
                QCOMPARE(lengthOf(preview), 0.0);
            }
            hall.send(page, online::AskHint{"h", 0});
            QCOMPARE(page->shown("hint").size(), aids == Aids::Casual ? 1 : 0);
            QCOMPARE(page->refusal(), aids == Aids::Casual ? "" : "invalid");

            for (const std::string &token : {seats[1]->token, seats[1]->mirror->welcome().watch}) {
                const CallerPtr other = pageAt(hall, token);
                QVERIFY(previewOf(hall, other, hold).is_null());
                hall.send(other, online::AskHint{"h", 0});
                QVERIFY(other->shown("hint").empty() && !other->refusal().empty());
            }
        }
    }

    /// Throw alone is about 3° on these cuts, which would miss the pocket from this far.
    void aPotIsAimedOnlyInACasualMatch()
    {
        const Vec3 one(1.27, 0.635, 0);
        Random random(3);
        for (const Aids aids : {Aids::Casual, Aids::Club}) {
            const MatchSetup setup = termsWith(aids).setup;
            Standing standing = startMatch(setup);
            Rack &rack = standing.verdict.rack;
            rack.isBreak = false;
            rack.hand = Hand::Anywhere;
            const std::size_t ball = rack.layout.find("1").value();
            rack.layout.place(ball, one);
            const Snapshot now = firstSnapshot(MatchHistory::from(setup, standing), physicsOf(preset("realistic")));
            const auto &pockets = rack.layout.table.geometry().pockets;
            const auto corner = std::ranges::find(pockets, "head-left", &Circle::id);
            for (int count = 0; count < 10; ++count) {
                const double cut = (count % 2 == 0 ? 1 : -1) * random.between(20, 45) * degree;
                const Vec3 place = one - 0.4 * headingOf(directionOf(corner->center - one) + cut);
                const Json hold{
                    {"power", 0.5}, {"place", {place.x(), place.y()}}, {"pot", {ball, corner - pockets.begin()}}};
                const action::Shoot shoot = web::shootFor(web::readHold(Node(hold), now), now);
                const Json preview = web::previewOf(shoot, GuideMode::GhostBall, now);
                if (aids == Aids::Casual) {
                    QCOMPARE(preview["drops_in"], corner - pockets.begin());
                    Snapshot club = now; // which shows the same pot's ghost ball, and not that it drops
                    club.history.setup.aids = Aids::Club;
                    const Json less = web::previewOf(shoot, GuideMode::GhostBall, club);
                    QVERIFY(less["ghost"] == preview["ghost"] && less["drops_in"].is_null());
                } else {
                    COMPARE_NEAR(turnBetween(headingOf(shoot.stroke->direction), one - place), 0, 0.5 * degree);
                }
            }
        }
    }

    void theGuidePromisesNoPotThatWouldNotCount()
    {
        const auto previewOfPot = [](const Bout &bout, const char *ball, const char *pocket, Vec3 place) {
            const Snapshot now = firstSnapshot(bout.file(), physicsOf(preset("realistic")));
            const auto &pockets = bout.table().pockets;
            const auto index = std::ranges::find(pockets, pocket, &Circle::id) - pockets.begin();
            const Json hold{{"power", 0.3}, {"place", {place.x(), place.y()}}, {"pot", {bout.ball(ball), index}}};
            return web::previewOf(web::shootFor(web::readHold(Node(hold), now), now), GuideMode::GhostBall, now);
        };
        Bout bout("one-pocket");
        bout.withOnly({"1", "2", "3"}).put("1", 2.24, 0.97).put("2", 2.24, 0.3).put("3", 0.3, 0.3);
        bout.rack().hand = Hand::Anywhere;
        const Json own = previewOfPot(bout, "1", "foot-left", {1.9, 0.8, 0});
        QCOMPARE(own["warning"].get<std::string>(), "");
        QVERIFY(!own["drops_in"].is_null());
        const Json other = previewOfPot(bout, "2", "foot-right", {1.9, 0.47, 0});
        QCOMPARE(other["warning"], "That is not your pocket.");
        QVERIFY(other["drops_in"].is_null());
        bout.rack().hand = Hand::Kitchen;
        QCOMPARE(previewOfPot(bout, "3", "head-right", {0.6, 0.45, 0})["warning"],
                 "The 3 is behind the line, so you may not hit it directly.");
    }

    void theGuideWarnsOfAPotThatWouldBeAFoul()
    {
        Bout bout("snooker");
        bout.withOnly({"red1", "red2", "blue", "pink"}).play({hit("red1"), pot("red1")});
        const double length = bout.table().length;
        bout.put("pink", length - 0.3, 0.3).rack().hand = Hand::Anywhere;
        const auto &pockets = bout.table().pockets;
        const auto pocket = std::ranges::find(pockets, "foot-right", &Circle::id) - pockets.begin();
        const auto warningOn = [&](const char *nominated) {
            const Snapshot now = firstSnapshot(bout.file(), physicsOf(preset("realistic")));
            const Json hold{{"power", 0.3},
                            {"place", {length - 0.64, 0.47}},
                            {"pot", {bout.ball("pink"), pocket}},
                            {"ball", bout.ball(nominated)}};
            const Json preview
                = web::previewOf(web::shootFor(web::readHold(Node(hold), now), now), GuideMode::GhostBall, now);
            return preview["warning"].get<std::string>();
        };
        QCOMPARE(warningOn("pink"), "");
        QCOMPARE(warningOn("blue"), "It would drop, but the shot would be a foul.");
    }

    void aBadHoldIsRefusedByName()
    {
        TestHall hall;
        const auto seats = hall.seat(termsFor("9-ball"));
        const Json wrongs{{"power", 7}, {"ball", 99}, {"cue", "mop"}, {"guide", "short_line"}, {"spin", 1}};
        for (const auto &[key, value] : wrongs.items()) {
            Json hold{{"power", 0.5}};
            hold[key] = value;
            QCOMPARE(hall.act(seats[0], {{"play", hold}}), "invalid");
            VERIFY_MENTIONS(seats[0]->texts.back(), key);
        }
    }

    void aPageIsSentOnlyTheScenesThatItCanUse()
    {
        TestHall hall;
        const auto seats = hall.seat(termsFor("9-ball", 5));
        for (int count = 0; count < 9; ++count)
            hall.play(seats);
        const auto stepsFor = [&](std::optional<std::size_t> after) {
            std::vector<int> steps;
            for (const Json &scene : pageAt(hall, seats[0]->mirror->welcome().watch, after)->shown("scene"))
                steps.push_back(scene["step"]);
            return steps;
        };
        QCOMPARE(stepsFor({}), std::vector{9});
        QCOMPARE(stepsFor(9), std::vector{9});
        QCOMPARE(stepsFor(7), (std::vector{8, 9}));
        QCOMPARE(stepsFor(0), (std::vector{4, 5, 6, 7, 8, 9}));
        QCOMPARE(stepsFor(50), std::vector{9});

        // A page that comes back must not play old shots while its clock runs.
        hall.now += 3min;
        for (const Json &scene : pageAt(hall, seats[0]->token, 5)->shown("scene"))
            COMPARE_NEAR(scene["age"].get<double>(), 180, 0.2);

        // An undo goes back to a shot, which is not to be played again.
        QCOMPARE(hall.act(seats[0], {{"undo", true}}), "");
        QCOMPARE(hall.act(seats[1], {{"undo", true}}), "");
        hall.restart();
        QVERIFY(pageAt(hall, seats[0]->token)->shown("scene").back()["film"].is_null());
    }

    void theGuestsNameReachesAPageThatIsAlreadyThere()
    {
        TestHall hall;
        const CallerPtr host = hall.create(termsFor("9-ball"));
        const CallerPtr page = pageAt(hall, host->token);
        hall.sit(host->mirror->welcome().invitation, "Newcomer");
        QCOMPARE(page->shown("scene").back()["board"]["names"][1], "Newcomer");
    }
};

BAIZE_TEST(TestPages)

} // namespace baize::test

#include "test_pages.moc"
