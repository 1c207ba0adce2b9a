#include "checks/audit.h"
#include "files/formats/replay_file.h"
#include "files/io/storage.h"
#include "rules/shot_record.h"
#include "support/fixtures.h"

#include <baize/physics/replay.h>

#include <nlohmann/json.hpp>

namespace baize::test {

class TestFrozenToARail : public QObject {
    Q_OBJECT

private:
    Profile m_profile = physicsOf(preset("realistic"))->profile;
    Resolver m_resolver = resolverOf(m_profile);

    /// The cue ball is about to meet the cushion `inFront` short of a ball that is frozen to it.
    static Shot railCut(double speed, double angle, double inFront)
    {
        const Vec3 way = headingOf(-angle * degree);
        const Vec3 start = Vec3(30 - 2 * poolRadius - inFront, poolRadius, 0) - 0.005 * way;
        return {openCloth(), {rolling(start.x(), start.y(), speed * way), resting(30, poolRadius)}, {}};
    }

    /// The object ball's, once the hit is over.
    [[nodiscard]] Vec3 sentAt(const Shot &shot) const
    {
        const Outcome outcome = Simulator().run(shot, m_resolver);
        const auto hit = std::ranges::find(outcome.events, 2U, &Event::changeCount);
        return Replay(shot, m_resolver.constants, outcome).stateAt(1, hit->time + 0.001).velocity;
    }

private slots:
    void aHairOfAimChangesLittle()
    {
        for (const auto &[speed, angle] : {std::pair(1.2, 55.0), {2.5, 35.0}, {4.0, 45.0}}) {
            Vec3 last = sentAt(railCut(speed, angle, -0.001));
            for (int step = -19; step < 200; ++step) {
                const Vec3 sent = sentAt(railCut(speed, angle, step * 5e-5));
                QCOMPARE_LT((sent - last).norm(), 0.06 * last.norm());
                last = sent;
            }
        }
    }

    void theBallsMeetInTheRubberOverAMarginThatGrowsWithSpeed()
    {
        // The cue ball runs on along the rail for as long as the rubber holds it: 2.5 ms, and a little more for its
        // loss.
        for (const double speed : {1.0, 2.0, 4.0}) {
            const auto meetsInRubber = [&](double share) {
                const double run = speed * std::cos(45 * degree) * 0.0025;
                const Outcome outcome = Simulator().run(railCut(speed, 45, share * run), m_resolver, {.eventLimit = 1});
                return outcome.events[0].type == EventType::LinearCushion && outcome.events[0].pairCount == 1;
            };
            QVERIFY(meetsInRubber(0.05));
            QVERIFY(meetsInRubber(0.9));
            QVERIFY(!meetsInRubber(1.5));
        }
    }

    void aBallThatIsOnlyNearChangesNothing()
    {
        Shot shot = railCut(3, 45, 0.1);
        const Outcome alone = Simulator().run(shot, m_resolver, {.eventLimit = 1});
        shot.balls[1] = resting(shot.balls[0].state.position.x() - 2 * poolRadius, poolRadius);
        QCOMPARE(Simulator().run(shot, m_resolver, {.eventLimit = 1}).changes, alone.changes);
    }

    void theOrderOfTheBallsChangesNothing()
    {
        Random random(3);
        for (int count = 0; count < 60; ++count) {
            const double x = random.between(0.5, 1);
            const Vec3 third
                = Vec3(x + 2 * poolRadius, poolRadius, 0) + 2 * poolRadius * headingOf(random.between(0.2, 2));
            const std::vector balls{resting(x + random.within(0.3), 0.6), resting(x, poolRadius),
                                    resting(x + 2 * poolRadius, poolRadius), resting(third.x(), third.y())};
            const Stroke stroke{random.between(1, 3),
                                directionOf(balls[1 + random.below(3)].state.position - balls[0].state.position)};
            const Shot shot{tableNamed("pool-9ft"), balls, Strike{0, stroke}};
            const Outcome listed = Simulator().run(shot, m_resolver);
            QVERIFY(!audit(shot, m_profile, listed));
            auto ends = Simulator()
                            .run({shot.table, {balls.rbegin(), balls.rend()}, Strike{3, stroke}}, m_resolver)
                            .finalStates;
            std::ranges::reverse(ends);
            QCOMPARE(ends, listed.finalStates);
        }
    }

    void theRefereeAndTheFileSeeTheCushionAndThenTheBall()
    {
        const Shot shot = railCut(2, 45, 0.001);
        Layout layout = emptyLayout(defaultTablePreset());
        layout.table = shot.table;
        layout.labels = std::vector{poolBalls(1)[0], poolBalls(1)[1]};
        layout.balls = shot.balls;
        const Outcome outcome = Simulator().run(shot, m_resolver);
        const ShotRecord record = recordShot(layout, 0, m_resolver.constants, outcome);
        QCOMPARE(record.facts.at(0).kind, Fact::Kind::Cushion);
        QCOMPARE(record.facts.at(1).kind, Fact::Kind::Hit);
        QCOMPARE(readReplay(Node(parseText(replayToLine({layout, {}, m_profile}, outcome)))).outcome, outcome);
    }

    void cushionsTakeNoPartUnlessTheyAreGivenATime()
    {
        const Outcome outcome = simulate(railCut(2, 45, 0.001), with(m_profile, "cluster", "hertz"));
        QCOMPARE(outcome.events[0].changeCount, 1U);
        QCOMPARE(outcome.events[1].type, EventType::BallBall);
    }
};

BAIZE_TEST(TestFrozenToARail)

} // namespace baize::test

#include "test_frozen_to_a_rail.moc"
