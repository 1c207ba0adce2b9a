#include "checks/laws.h"
#include "checks/random_shots.h"
#include "support/fixtures.h"

namespace baize::test {

class TestLaws : public QObject {
    Q_OBJECT

private:
    static Profile randomProfile(Random &random)
    {
        Profile profile;
        profile.dimensions = random.chance(0.5) ? 2 : 3;
        for (const Role &role : roles()) {
            auto models = catalog().ofKind(role.kind);
            std::erase_if(models, [&](const ModelInfo *model) { return !model->worksIn(profile.dimensions); });
            if (role.isOptional && random.chance(0.3))
                continue;
            const ModelInfo &model = *models[random.below(models.size())];
            profile.models[std::string(role.key)] = {model.id, randomParameters(model, random)};
        }
        for (const ConstantInfo &info : constantInfos()) {
            // Shares of a whole, such as restitutions, take their full range, with its ends.
            const bool isShare = info.key.ends_with("restitution");
            const double share = std::clamp(random.between(-0.1, 1.1), 0.0, 1.0);
            profile.constants.*info.member
                = isShare ? std::lerp(info.min, info.max, share) : std::lerp(info.usualMin, info.usualMax, share);
        }
        return profile;
    }

private slots:
    void everyModelObeysEveryLaw_data()
    {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; const ModelInfo &model : catalog().models())
            QTest::addRow("%s/%s", model.kind.c_str(), model.id.c_str()) << index++;
    }

    void everyModelObeysEveryLaw()
    {
        QFETCH(std::size_t, index);
        const std::array surroundings{preset("classic-2d"), preset("realistic")};
        const LawReport report = valueOf(checkLaws(catalog().models()[index], catalog(), surroundings));
        QCOMPARE_GE(report.events, 400);
        QCOMPARE_GE(report.shots, 40);
        for (const Counterexample &failure : report.failures)
            QFAIL(fmt::format("{}: {}", nameOf(failure.breach.law), failure.breach.detail).c_str());
    }

    void anyMixOfModelsAndParametersIsLawful()
    {
        Random random(7);
        const int trials
            = qEnvironmentVariableIsSet("BAIZE_TRIALS") ? qEnvironmentVariableIntValue("BAIZE_TRIALS") : 1500;
        for (int trial = 0; trial < trials; ++trial) {
            const Profile profile = randomProfile(random);
            Shot shot = randomShot(random);
            const bool areUnequal = random.chance(0.3);
            for (auto &[state, params] : areUnequal ? std::span(shot.balls) : std::span<Ball>()) {
                params.mass *= random.between(0.5, 2);
                state.position.z() = params.radius *= random.chance(0.5) ? 1 : random.between(0.9, 1);
            }
            const auto breach = audit(shot, profile, simulate(shot, profile));
            QVERIFY2(!breach,
                     breach
                         ? fmt::format("trial {}: {} under {}", trial, breach->detail, toLine(toJson(profile))).c_str()
                         : "");
        }
    }

    void theAuditNoticesABallPassingThroughAnother()
    {
        Shot shot{openCloth(), {rolling(30, 30, {1, 0, 0}), resting(30.5, 31)}, {}};
        const Outcome outcome = simulate(shot, preset("classic-2d"));
        QVERIFY(!audit(shot, {}, outcome));
        shot.balls[1] = resting(30.5, 30);
        QCOMPARE(audit(shot, {}, outcome).value_or(Breach()).law, Law::Containment);
    }
};

BAIZE_TEST(TestLaws)

} // namespace baize::test

#include "test_laws.moc"
