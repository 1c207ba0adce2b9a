#include "checks/audit.h"
#include "support/fixtures.h"
#include "table/event_types.h"

namespace baize::test {

/// The default cue, against the laws and against what any player has seen.
class TestStroke : public QObject {
    Q_OBJECT

private:
    [[nodiscard]] Outcome play(const Stroke &stroke, std::vector<Ball> others = {}) const
    {
        others.insert(others.begin(), resting(30, 30));
        return Simulator().run({openCloth(), std::move(others), Strike{0, stroke}}, m_resolver);
    }

    static Ball near(double gap, double degrees = 0)
    {
        const Vec3 place = Vec3(30, 30, 0) + (2 * poolRadius + gap) * headingOf(degrees * degree);
        return resting(place.x(), place.y());
    }

    static Vec3 launchOf(const Outcome &outcome, std::size_t ball = 0)
    {
        return after(outcome, EventType::Strike, ball).velocity;
    }

    Profile m_profile = preset("realistic");
    Resolver m_resolver = resolverOf(m_profile);

private slots:
    void aLevelCentredHitFollowsNewton()
    {
        const double mass = m_profile.constants.cueMass;
        for (const auto &[cue, restitution, share] :
             {std::tuple(Cue::Play, 0.73, 1.0), {Cue::Break, 0.85, 1.0}, {Cue::Jump, 0.85, 0.46}}) {
            for (const double speed : {0.1, 2.0, 12.0}) {
                const double expected = (1 + restitution) / (1 + BallParams().mass / (share * mass));
                COMPARE_NEAR(launchOf(play({.speed = speed, .cue = cue})).x() / speed, expected, 0.005);
            }
        }
    }

    void aBallThatIsAloneGetsTheSameFromThePlainInterface()
    {
        const Stroke stroke{3, 1, 0, 0.3, 0.2};
        const BallState plain = m_resolver.cueStrike.model->strike(resting(30, 30), {m_resolver.constants, stroke});
        QCOMPARE(plain.spin, after(play(stroke), EventType::Strike, 0).spin);
    }

    void theTipGripsToTheMeasuredLimitAndThenSlips()
    {
        Random random(1);
        for (int count = 0; count < 200; ++count) {
            const Vec3 way = random.heading();
            Stroke stroke{random.between(0.3, 8), 0, random.between(0, 20 * degree), 0.5 * way.x(), 0.5 * way.y()};
            QVERIFY(play(stroke).flags.empty());
            stroke.side *= 1.5;
            stroke.height *= 1.5;
            QCOMPARE(play(stroke).flags, std::vector{std::string(miscueFlag)});
        }
        const Vec3 good = launchOf(play({.speed = 2, .side = 0.5}));
        const Vec3 bad = launchOf(play({.speed = 2, .side = 0.75}));
        QCOMPARE_LT(bad.norm(), 0.4 * good.norm());
        QCOMPARE_GT(directionOf(bad), 10 * degree);
    }

    void aTipThatDigsUnderTheBallScoopsIt()
    {
        const Outcome outcome = play({.speed = 3, .height = -0.75});
        QVERIFY(hasStrikeFlag(outcome, miscueFlag));
        QCOMPARE_GT(highestHop(outcome, 0), 2 * poolRadius);
    }

    void aMasseStaysLowAndEndsAsCoriolisSays()
    {
        Random random(2);
        for (int count = 0; count < 100; ++count) {
            const Vec3 tip = 0.45 * headingOf(-random.between(20, 160) * degree);
            const Stroke stroke{random.between(2, 4), 0, random.between(65, 80) * degree, tip.x(), tip.y()};
            const Vec3 coriolis(std::cos(stroke.elevation) + tip.y(), -tip.x() * std::sin(stroke.elevation), 0);
            const Outcome outcome = play(stroke);
            QVERIFY(outcome.flags.empty());
            QCOMPARE_LT(highestHop(outcome, 0), 0.04);
            if (coriolis.norm() > 0.15)
                QVERIFY(rollingAfter(outcome, EventType::Strike, 0).normalized().dot(coriolis.normalized())
                        > std::cos(8 * degree));
        }
    }

    void theLighterTheCueTheHigherTheJump()
    {
        for (const double elevation : {35 * degree, 45 * degree, 55 * degree}) {
            const auto height = [&](Cue cue) { return highestHop(play({5, 0, elevation, 0, 0, cue}), 0); };
            QCOMPARE_GT(height(Cue::Jump), 2 * poolRadius);
            QCOMPARE_GT(height(Cue::Jump), height(Cue::Break));
            QVERIFY(height(Cue::Break) > height(Cue::Play));
        }
    }

    void aFrozenPairLeavesTogetherWithOneHit()
    {
        // The cue drives both as one ball of twice the mass.
        const Outcome full = play({.speed = 2}, {near(0)});
        const double together = 1.73 * 2 / (1 + 2 * BallParams().mass / m_profile.constants.cueMass);
        COMPARE_NEAR((launchOf(full).x() + launchOf(full, 1).x()) / 2, together, 0.05);
        QVERIFY(launchOf(full).x() > 0.75 * launchOf(full, 1).x());
        QVERIFY(full.flags.empty());
        QCOMPARE_EQ(full.pairsOf(full.events.front()).size(), 1);

        // Its sideways speed meets half the mass that its forward speed does, which doubles the tangent.
        const Outcome cut = play({.speed = 2}, {near(0, 26.57)});
        COMPARE_NEAR(26.57 - directionOf(launchOf(cut)) / degree, 45.0, 5.0);
        QVERIFY(cut.flags.empty());
    }

    void noStrokeThroughAFrozenBallIsADoubleHit()
    {
        Random random(4);
        for (int count = 0; count < 2000; ++count) {
            const Stroke stroke{random.between(0.3, 4), 0, random.between(0, 45 * degree), 0, random.within(0.4)};
            const Ball frozen = near(random.between(0, 9e-5), random.between(0, 70));
            QVERIFY2(!hasStrikeFlag(play(stroke, {frozen}), doubleHitFlag), fmt::format("trial {}", count).c_str());
        }
    }

    void aFullStrokeAtACloseBallIsADoubleHitAtAnyGapAndSpin()
    {
        Random random(3);
        for (int count = 0; count < 300; ++count) {
            const Stroke stroke{random.between(1.5, 5), 0, 0, random.within(0.3), random.within(0.3)};
            const double gap = std::exp(random.between(std::log(2e-4), std::log(0.012)));
            QVERIFY2(hasStrikeFlag(play(stroke, {near(gap)}), doubleHitFlag), fmt::format("trial {}", count).c_str());
        }
    }

    void theSecondHitIsAnEventAfterTheCollision()
    {
        const Outcome outcome = play({.speed = 2}, {near(0.01)});
        QCOMPARE(outcome.events.at(1).type, EventType::BallBall);
        QCOMPARE(countOf(outcome, EventType::Strike), 2U);
        const Event &again = *std::ranges::find(std::span(outcome.events).subspan(1), EventType::Strike, &Event::type);
        QVERIFY(outcome.flagsOf(outcome.events[0]).empty());
        QVERIFY(outcome.hasFlag(again, doubleHitFlag));
        QCOMPARE_GT(again.time, outcome.events[1].time);
        QCOMPARE_GT(outcome.changesOf(again).front().after.velocity.x(), 1);
    }

    void roomAThinCutARaisedCueOrANipAvoidsIt()
    {
        QVERIFY(play({.speed = 10}, {near(0.08)}).flags.empty());
        QVERIFY(play({.speed = 3}, {near(0.0005, 70)}).flags.empty());
        QVERIFY(play({.speed = 3, .elevation = 45 * degree, .height = -0.3}, {near(0.012)}).flags.empty());
        QVERIFY(play({.speed = 0.5}, {near(0.006)}).flags.empty());
    }

    void aCushionTakesPartToo()
    {
        const auto intoRail = [&](double gap) {
            const Shot shot{tableNamed("pool-9ft"), {resting(2.54 - poolRadius - gap, 0.6)}, Strike{0, {.speed = 2}}};
            return Simulator().run(shot, m_resolver);
        };
        const Outcome frozen = intoRail(0);
        QCOMPARE(frozen.touchesOf(frozen.events.front()).size(), 1U);
        QVERIFY(launchOf(frozen).x() < 0);
        QVERIFY(hasStrikeFlag(intoRail(0.02), doubleHitFlag));
        QVERIFY(intoRail(0.2).flags.empty());
    }

    void aStrokeWithNoSpeedMovesNothing()
    {
        const Outcome outcome = play({}, {near(0)});
        QCOMPARE_EQ(outcome.end, End::Rest);
        QCOMPARE_EQ(outcome.duration, 0);
        QVERIFY(outcome.flags.empty());
    }
};

BAIZE_TEST(TestStroke)

} // namespace baize::test

#include "test_stroke.moc"
