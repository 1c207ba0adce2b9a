#include "support/fixtures.h"

#include <set>

namespace baize::test {

// Each tolerance on a mean is five of its standard errors.
class TestRandom : public QObject {
    Q_OBJECT

private:
    static constexpr int draws = 40'000;

    template <class Draw> static double meanOf(const Draw &draw)
    {
        double sum = 0;
        for (int count = 0; count < draws; ++count)
            sum += draw();
        return sum / draws;
    }

    static double toleranceFor(double variance) { return 5 * std::sqrt(variance / draws); }

private slots:
    void evenNormalsHaveOneInEachSlice()
    {
        std::vector<double> values = Random(1).evenNormals(200);
        QVERIFY(!std::ranges::is_sorted(values));
        std::ranges::sort(values);
        for (int slice = 0; const double value : values)
            QCOMPARE(static_cast<int>(200 * std::erfc(-value / std::sqrt(2.0)) / 2), slice++);
    }

    void aSeedGivesTheNumbersThatTheStandardFixes()
    {
        // The C++ standard, [rand.predef]: the 10,000th number of mt19937_64 from its default seed.
        constexpr std::uint64_t expected = 9'981'545'732'273'789'042U;
        Random random(5489);
        random.skip(9999);
        QCOMPARE(Random(random).below(1000), 42U);
        QCOMPARE(Random(random).nextSeed(), expected / (std::uint64_t{1} << 33U));
        const double share = random.between(0, 1);
        COMPARE_NEAR(share, static_cast<double>(expected) / 0x1p64, 0x1p-52);
    }

    void aRangeIsFilledEvenly()
    {
        Random random(1);
        const double inside = meanOf([&] { return std::abs(random.between(2, 5) - 3.5) <= 1.5 ? 1 : 0; });
        const double mean = meanOf([&] { return random.between(2, 5); });
        const double square = meanOf([&] { return std::pow(random.within(1), 2); });
        const double share = meanOf([&] { return random.chance(0.3) ? 1 : 0; });
        QCOMPARE(inside, 1.0);
        COMPARE_NEAR(mean, 3.5, toleranceFor(9 / 12.0));
        COMPARE_NEAR(square, 1 / 3.0, toleranceFor(1 / 5.0 - 1 / 9.0));
        COMPARE_NEAR(share, 0.3, toleranceFor(0.3 * 0.7));
    }

    void normalNumbersHaveTheMomentsOfTheBellCurve()
    {
        Random random(2);
        for (const auto &[power, moment, variance] : {std::tuple(1, 0, 1), std::tuple(2, 1, 2), std::tuple(4, 3, 96)}) {
            const double mean = meanOf([&random, exponent = power] { return std::pow(random.normal(), exponent); });
            COMPARE_NEAR(mean, moment, toleranceFor(variance));
        }
    }

    void anIndexComesAsOftenAsItsWeight()
    {
        Random random(3);
        std::array<double, 4> shares{};
        for (int count = 0; count < draws; ++count)
            shares.at(random.weighted(std::array{1.0, 0.0, 3.0, 0.0})) += 1.0 / draws;
        COMPARE_NEAR(shares[0], 0.25, toleranceFor(0.25 * 0.75));
        QCOMPARE_EQ(shares[1], 0);
        QCOMPARE_EQ(shares[3], 0);
    }

    void aHeadingIsLevelAndFavoursNoSide()
    {
        Random random(4);
        Vec3 sum = Vec3::Zero();
        for (int count = 0; count < draws; ++count) {
            const Vec3 heading = random.heading();
            QCOMPARE_EQ(heading.z(), 0);
            QCOMPARE_LT(std::abs(heading.norm() - 1), 1e-15);
            sum += heading;
        }
        COMPARE_NEAR(sum.norm() / draws, 0, toleranceFor(0.5));
    }

    void aShuffleGivesEveryOrderAlike()
    {
        Random random(5);
        std::map<std::string, double> shares;
        for (int count = 0; count < draws; ++count) {
            std::string order = "abc";
            random.shuffle(std::span(order));
            shares[order] += 1.0 / draws;
        }
        QCOMPARE(shares.size(), 6U);
        for (const auto &[order, share] : shares)
            COMPARE_NEAR(share, 1 / 6.0, toleranceFor(5 / 36.0));
    }

    void freshSeedsDifferAndFitInAnyJsonReader()
    {
        const std::set<std::uint64_t> seeds{Random::freshSeed(), Random::freshSeed(), Random::freshSeed()};
        QCOMPARE_GT(seeds.size(), 1);
        QCOMPARE_LT(*seeds.rbegin(), std::uint64_t{1} << 31U);
    }
};

BAIZE_TEST(TestRandom)

} // namespace baize::test

#include "test_random.moc"
