#include "analysis/shot_summary.h"
#include "coach/pots_on.h"
#include "support/bout.h"
#include "support/fixtures.h"
#include "support/registry.h"
#include "text/diagnoses.h"
#include "validation/coaching.h"

namespace baize::test {

using coach::Cause;

class TestDiagnosis : public QObject {
    Q_OBJECT

    static std::string sentenceFor(const SetPot &pot, const Stroke &stroke)
    {
        return inWords(pot.diagnose(stroke), pot.play(stroke));
    }

private slots:
    void aGoodStrokeIsPottedAndNeedsNoOther()
    {
        const SetPot pot({1.8, 0.6, 0}, 20 * degree, 0.5, {.speed = 1.5});
        const coach::Diagnosis found = pot.diagnose(pot.good);
        QCOMPARE(found.cause, Cause::None);
        QVERIFY(!found.remedy);
        QVERIFY(!found.account.isFluke);
        COMPARE_NEAR(found.cut / degree, 20, 1);
        QCOMPARE(sentenceFor(pot, pot.good), "The 1 dropped in the foot left pocket.");
    }

    void aTrueStrokeOnATableThatIsOutRollsOff()
    {
        SetPot pot({1.0, 0.5, 0}, 0, 0.2, {.speed = 0.85, .height = 0.3});
        QCOMPARE(pot.diagnose(pot.good).cause, Cause::None);
        pot.profile = with(pot.profile, "cloth", "sloped", {{"slope_y", 0.003}});
        const coach::Diagnosis found = pot.diagnose(pot.good);
        QVERIFY(found.isRolledOff);
        VERIFY_MENTIONS(sentenceFor(pot, pot.good), "rolled off");
        QVERIFY(pot.play(found.remedy.value().strike.stroke).hasScored());

        Stroke wide = pot.good;
        wide.direction += 2 * degree;
        QVERIFY(!pot.diagnose(wide).isRolledOff);
        // Up the slope, it needs both another aim and more speed, so neither alone is the cause.
        QCOMPARE(pot.diagnose(wide).cause, Cause::None);
        wide.speed *= 1.3;
        QCOMPARE(pot.diagnose(wide).cause, Cause::Aim);
    }

    void everyErrorOfAimIsNamedAndSizedWithinAFifth() { QCOMPARE(aimErrors().worstMiss(), 0); }

    void aMissIsSizedAsGeometrySaysAndItsGhostPots()
    {
        // Turning the aim by e moves the contact by (d + 2R cos c) e, so sin c' = sin c - that / 2R, for a cut c.
        // A rolling ball throws by μ sin c, which takes back some of the change.
        constexpr double friction = 0.07; // at these speeds
        Random random(1);
        for (int count = 0; count < 30; ++count) {
            const double cut = (random.chance(0.5) ? degree : -degree) * random.between(15, 40);
            const double range = random.between(0.3, 0.6);
            const SetPot pot({random.between(1.6, 1.9), random.between(0.6, 0.7), 0}, cut, range,
                             {.speed = random.between(1.5, 2.5), .height = 0.3});
            const double error = (random.chance(0.5) ? degree : -degree) * random.between(0.55, 0.9);
            Stroke stroke = pot.good;
            stroke.direction += error;
            const double moved = (range + 2 * poolRadius * std::cos(cut)) * error / (2 * poolRadius);
            const double expected = std::asin(std::sin(cut) - moved) - cut + friction * moved;

            const coach::Diagnosis found = pot.diagnose(stroke);
            QCOMPARE(found.cause, Cause::Aim);
            COMPARE_NEAR(found.departure.value().error / expected, 1, 0.2);
            VERIFY_MENTIONS(sentenceFor(pot, stroke), (error > 0) == (cut > 0) ? "Too thick by" : "Too thin by");
            const coach::ShotInContext mended = pot.play(found.remedy.value().strike.stroke);
            QVERIFY(!mended.record().after.isUp(1));
            QCOMPARE(mended.hasScored(), !found.isRemedyFoul);
            VERIFY_MENTIONS(remedyInWords(found, pot.play(stroke)), error > 0 ? "further right" : "further left");
        }
    }

    void theWindowsEdgesAreWhereThePotEnds()
    {
        const SetPot pot({1.8, 0.6, 0}, 30 * degree, 0.5, {.speed = 1.5});
        const coach::AimWindow window = pot.diagnose(pot.good).window.value();
        for (const auto &[share, pots] : {std::pair(-1.1, false), {-0.9, true}, {0.9, true}, {1.1, false}}) {
            Stroke stroke = pot.good;
            stroke.direction = window.middle() + share * window.halfWidth();
            QCOMPARE(pot.play(stroke).hasScored(), pots);
        }
    }

    void aimingAtTheGhostBallOfASoftStunDidNotAllowForThrow()
    {
        const SetPot pot({1.45, 0.5, 0}, 30 * degree, 0.15, {.speed = 1.1, .height = -0.15});
        const Vec3 send = (pot.layout.table.geometry().pockets[3].center - flat(pot.layout.position(1))).normalized();
        Stroke stroke = pot.good;
        stroke.direction = directionOf(pot.layout.position(1) - 2 * poolRadius * send - pot.layout.position(0));

        const coach::Diagnosis found = pot.diagnose(stroke);
        QCOMPARE(found.cause, Cause::Aim);
        // The inspector reads the throw off the collision itself.
        COMPARE_NEAR(-found.departure.value().thrown / summarise(*pot.play(stroke).played)->hit->thrown.value(), 1,
                     0.2);
        VERIFY_MENTIONS(sentenceFor(pot, stroke), "Too thick by");
        VERIFY_MENTIONS(glossOf(found, pot.play(stroke)), "allow for throw");
    }

    void squirtExplainsAnErrorOfAimWithSide()
    {
        const SetPot pot({1.8, 0.6, 0}, 0, 0.6, {.speed = 3, .height = -0.2});
        for (const double side : {-0.25, 0.25}) {
            Stroke stroke = pot.good;
            stroke.side = side;
            const coach::Diagnosis found = pot.diagnose(stroke);
            QCOMPARE(found.cause, Cause::Aim);
            VERIFY_MENTIONS(glossOf(found, pot.play(stroke)), "allow for squirt");
            const double squirt
                = turnBetween(stroke.direction, directionOf(pot.play(stroke).played->launch()->velocity));
            COMPARE_NEAR(found.departure.value().squirt
                             / -std::asin((0.6 + 2 * poolRadius) * squirt / (2 * poolRadius)),
                         1, 0.2);
        }
    }

    void swerveExplainsAnErrorOfAimWithARaisedCue()
    {
        const SetPot pot({1.8, 0.6, 0}, 0, 0.6, {.speed = 1.3, .elevation = 25 * degree});
        Stroke stroke = pot.good;
        stroke.side = 0.1;
        const coach::Diagnosis found = pot.diagnose(stroke);
        QCOMPARE(found.cause, Cause::Aim);
        VERIFY_MENTIONS(glossOf(found, pot.play(stroke)), "allow for swerve");
        // The path bends from the way that the cue ball set out to wherever it met the ball.
        const coach::ShotInContext played = pot.play(stroke);
        const double bend = turnBetween(directionOf(played.played->launch()->velocity),
                                        directionOf(summarise(*played.played)->hit->ghost - pot.layout.position(0)));
        COMPARE_NEAR(found.departure.value().swerve / -std::asin((0.6 + 2 * poolRadius) * bend / (2 * poolRadius)), 1,
                     0.2);
    }

    void aBallThatStopsShortIsTooSoftByTheRootOfItsDistance()
    {
        const SetPot pot({1.8, 0.6, 0}, 0, 0.3, {.speed = 1});
        Stroke stroke = pot.good;
        stroke.speed = 0.4;
        const coach::Diagnosis found = pot.diagnose(stroke);
        QCOMPARE(found.cause, Cause::Speed);
        // A ball's run goes with the square of its speed.
        const Circle &pocket = pot.layout.table.geometry().pockets[3];
        const double went = (pot.play(stroke).played->outcome.finalStates[1].position - pot.layout.position(1)).norm();
        const double needed = flat(pocket.center - pot.layout.position(1)).norm() - pocket.radius;
        COMPARE_NEAR(found.account.distance, needed - went, 0.01);
        // The advice is enough to get there, and no more than half as much again.
        const double pace = found.remedy.value().strike.stroke.speed / stroke.speed;
        QCOMPARE_GT(pace, 0.8 * std::sqrt(needed / went));
        QCOMPARE_LT(pace, 1.5 * std::sqrt(needed / went));
        QCOMPARE(found.remedy->strike.stroke.direction, stroke.direction);
        VERIFY_MENTIONS(sentenceFor(pot, stroke), "Too soft. The 1 stopped");
    }

    void aBallThatOnlyDropsSoftlyHasRattled()
    {
        const SetPot pot({1.9, 1.2, 0}, 0, 0.3, {.speed = 1, .height = -0.3});
        const coach::AimWindow soft = pot.diagnose(pot.good).window.value();
        int rattles = 0;
        for (int tenths = -9; tenths <= 9; ++tenths) {
            const Stroke hard{4.5, soft.middle() + 0.1 * tenths * soft.halfWidth(), 0, 0, -0.3};
            const coach::Diagnosis found = pot.diagnose(hard);
            if (found.account.kind != coach::Account::Kind::Rattled)
                continue;
            ++rattles;
            // The sentence and the advice name one and the same thing.
            const Stroke &mended = found.remedy.value().strike.stroke;
            if (found.cause != Cause::None) {
                QCOMPARE(mended.direction != hard.direction, found.cause == Cause::Aim);
                QCOMPARE(mended.speed < hard.speed, found.cause == Cause::Speed);
            }
            QVERIFY(pot.play(mended).hasScored());
            QCOMPARE_EQ(found.account.isFluke, pot.play(hard).hasScored());
        }
        QVERIFY(rattles > 0);
    }

    void aMereTapIsTooSoft()
    {
        const SetPot pot({2.1, 0.85, 0}, 0, 0.4, {.speed = 1, .height = 0.3});
        Stroke tap = pot.good;
        tap.speed = 0.08;
        const coach::Diagnosis found = pot.diagnose(tap);
        QCOMPARE(found.cause, Cause::Speed);
        QVERIFY(pot.play(found.remedy.value().strike.stroke).hasScored());
        VERIFY_MENTIONS(remedyInWords(found, pot.play(tap)), "far harder, but keep the power below “Lag”.");

        // The bar goes by a centred hit, in which a cue at 2 m/s sends the ball off at 2.7 m/s. Medium is 2.8 m/s.
        coach::Diagnosis other = found;
        other.remedy.value().strike.stroke.speed = 2;
        VERIFY_MENTIONS(remedyInWords(other, pot.play(tap)), "far harder, with the power near “Medium”.");
        other.remedy.value().strike.stroke.speed = 4 * tap.speed;
        VERIFY_MENTIONS(remedyInWords(other, pot.play(tap)), "4 times as hard");
    }

    void aBallInTheWayIsNamed()
    {
        for (const bool isOnCuesPath : {false, true}) {
            SetPot pot({1.8, 0.6, 0}, 10 * degree, 0.6, {.speed = 1.8, .height = -0.3});
            const Vec3 from = pot.layout.position(isOnCuesPath ? 0 : 1);
            const Vec3 way
                = flat((isOnCuesPath ? pot.layout.position(1) : pot.layout.table.geometry().pockets[3].center) - from)
                      .normalized();
            pot.layout.add(poolBalls(9)[5], from + 0.3 * way + poolRadius * way.cross(Vec3::UnitZ()));
            const coach::Diagnosis found = pot.diagnose(pot.good);
            QCOMPARE(found.cause, Cause::Blocked);
            VERIFY_MENTIONS(sentenceFor(pot, pot.good), "not on, since the 5 was in the way");
        }
    }

    void followingThePotInIsCuredByTheTip()
    {
        const SetPot pot({2.3, 1.03, 0}, 0, 0.4, {.speed = 1.5, .height = 0.4});
        const coach::Diagnosis found = pot.diagnose(pot.good);
        QCOMPARE(found.account.kind, coach::Account::Kind::InOff);
        QCOMPARE(found.cause, Cause::Tip);
        QVERIFY(pot.play(found.remedy.value().strike.stroke).hasScored());
    }

    void aTipPastTheRingIsAMiscue()
    {
        const SetPot pot({1.8, 0.6, 0}, 0, 0.5, {.speed = 2});
        Stroke stroke = pot.good;
        stroke.side = 0.75;
        QCOMPARE(pot.diagnose(stroke).cause, Cause::Tip);
        VERIFY_MENTIONS(sentenceFor(pot, stroke), "miscue");
    }

    void anErrorIsSizedInBalls()
    {
        // A quarter of a ball at half a metre is 1.64°.
        const SetPot pot({1.8, 0.6, 0}, 30 * degree, 0.5, {.speed = 2});
        Stroke stroke = pot.good;
        stroke.direction += poolRadius / 2 / 0.5;
        QCOMPARE(sentenceFor(pot, stroke), "Too thick by a quarter of a ball. The 1 missed the foot left pocket.");
        QCOMPARE(remedyInWords(pot.diagnose(stroke), pot.play(stroke)), "Aim a quarter of a ball further right.");
    }
};

BAIZE_TEST(TestDiagnosis)

} // namespace baize::test

#include "test_diagnosis.moc"
