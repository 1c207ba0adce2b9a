#include "checks/trials.h"
#include "support/fixtures.h"

#include <baize/sdk.h>

#include <QScopeGuard>
#include <QTemporaryDir>

namespace baize::test {

class TestSdk : public QObject {
    Q_OBJECT

private:
    QTemporaryDir m_folder;
    Catalog m_catalog;

private slots:
    void initTestCase()
    {
        const QString prefix = m_folder.filePath("prefix");
        const QString source = m_folder.filePath("source");
        const QString build = m_folder.filePath("build");
        for (const QStringList &step :
             std::vector<QStringList>{{"--install", BAIZE_BUILD_DIR, "--prefix", prefix},
                                      {"-E", "copy_directory", BAIZE_SOURCE_DIR "/plugins/example", source},
                                      {"-S", source, "-B", build, "-G", BAIZE_GENERATOR,
                                       "-DCMAKE_PREFIX_PATH=" + prefix, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"},
                                      {"--build", build}}) {
            const Finished finished = runProgram(BAIZE_CMAKE, step);
            QVERIFY2(finished.status == 0, (finished.out + finished.err).c_str());
        }
        m_catalog = Catalog({Catalog::builtInFolder(), build});
        QVERIFY(m_catalog.rejected().empty());
    }

    void theDocumentedBuildIsOptimised()
    {
        VERIFY_MENTIONS(readAll(m_folder.filePath("build/compile_commands.json")).toStdString(), " -O3 ");
    }

    void metadataThatIsNotJsonStopsTheBuild()
    {
        const QString metadata = m_folder.filePath("source/equal_discs.json");
        const QByteArray sound = readAll(metadata);
        const auto restore = qScopeGuard([&] { writeAll(metadata, sound); });
        writeAll(metadata, QByteArray(sound).replace(R"("kind":)", R"("kind")"));
        const Finished finished = runProgram(BAIZE_CMAKE, {"--build", m_folder.filePath("build")});
        QCOMPARE_NE(finished.status, 0);
        VERIFY_MENTIONS(finished.out + finished.err, "equal_discs.json is not valid JSON");
    }

    void theExampleAgreesWithTheElasticModel()
    {
        const Resolver example = resolverOf(with(preset("textbook"), "ball_ball", "equal_discs"), m_catalog);
        const Resolver builtIn = resolverOf(preset("textbook"));
        Random random(8);
        for (int trial = 0; trial < 200; ++trial) {
            const Shot shot = randomTrial(*std::ranges::find(roles(), "ball_ball", &Role::key), 2, random).shot;
            const Outcome found = Simulator().run(shot, example);
            const Outcome expected = Simulator().run(shot, builtIn);
            for (const std::size_t ball : {0U, 1U}) {
                const Vec3 velocity = after(expected, EventType::BallBall, ball).velocity;
                COMPARE_NEAR((after(found, EventType::BallBall, ball).velocity - velocity).norm(), 0, 1e-12);
            }
        }
    }

    void aThreeDimensionalProfileRefusesIt()
    {
        const auto physics = resolve(with(preset("realistic"), "ball_ball", "equal_discs"), m_catalog);
        QVERIFY(!physics);
        VERIFY_MENTIONS(refusalOf(physics), R"("equal_discs", which works only in 2D)");
    }

    /// It lies far from the install, and has no Qt application.
    void aProgramOnTheInstalledLibraryBreaksUnderRealisticPhysics()
    {
        const QString prefix = m_folder.filePath("prefix");
        const QString build = m_folder.filePath("program");
        for (const QStringList &step :
             std::vector<QStringList>{{"-S", prefix + "/share/baize/example-program", "-B", build, "-G",
                                       BAIZE_GENERATOR, "-DCMAKE_PREFIX_PATH=" + prefix},
                                      {"--build", build}}) {
            const Finished finished = runProgram(BAIZE_CMAKE, step);
            QVERIFY2(finished.status == 0, (finished.out + finished.err).c_str());
        }
        const auto rack = sdk::Shot::rack("9-ball");
        const std::size_t events = simulate(rack.withStroke({8, rack.aimAt("1")})).outcome().eventCount;
        const Finished finished = runProgram(build + "/break", {});
        QCOMPARE(finished.err, "");
        VERIFY_MENTIONS(finished.out, fmt::format("{} events", events));
    }

    void theInstalledProgramFindsItAndPassesIt()
    {
        const QString program = m_folder.filePath("prefix/bin/baize-sim");
        const QString plugin = m_folder.filePath("build/equal_discs.so");
        writeAll(m_folder.filePath("data/baize/plugins/equal_discs.so"), readAll(plugin));
        const Finished listed = runProgram(program, {"models"}, {}, {"XDG_DATA_HOME=" + m_folder.filePath("data")});
        VERIFY_MENTIONS(listed.out, "swap = 1: a number from 0.5 to 1");
        const Finished checked = runProgram(program, {"check-plugin", plugin});
        QVERIFY2(checked.status == 0, (checked.out + checked.err).c_str());
    }
};

BAIZE_TEST(TestSdk)

} // namespace baize::test

#include "test_sdk.moc"
