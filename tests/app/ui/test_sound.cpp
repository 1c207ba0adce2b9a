#include "support/fixtures.h"
#include "ui/sound/mix.h"

namespace baize::test {

class TestSound : public QObject {
    Q_OBJECT

private:
    static Replay potAt(double speed)
    {
        const Shot shot{
            tableNamed("pool-9ft"), {resting(1.27, 0.2), resting(1.27, 0.7)}, Strike{0, {speed, 90 * degree}}};
        return {shot, {}, simulate(shot, preset("classic-2d"))};
    }

    static float peak(const std::vector<float> &samples, double from, double to)
    {
        float loudest = 0;
        for (int index = std::max(0, static_cast<int>(from * ui::sampleRate)); index < to * ui::sampleRate; ++index)
            loudest = std::max(loudest, std::abs(samples.at(static_cast<std::size_t>(index))));
        return loudest;
    }

private slots:
    void eachContactSoundsAtItsOwnTime()
    {
        const Replay replay = potAt(2);
        const std::vector<float> samples = ui::mixShot(replay);
        for (const EventType type : {EventType::Strike, EventType::BallBall, EventType::Pocket}) {
            const double time = std::ranges::find(replay.outcome().events, type, &Event::type)->time;
            QVERIFY(peak(samples, time, time + 0.003) > 0.02);
            QVERIFY(peak(samples, time - 0.01, time - 0.001) < 0.002);
        }
    }

    void aHarderHitIsLouderAndNeverClips()
    {
        const float soft = peak(ui::mixShot(potAt(0.5)), 0, 0.01);
        const float hard = peak(ui::mixShot(potAt(9)), 0, 0.01);
        QCOMPARE_GT(hard, 3 * soft);
        QCOMPARE_LE(hard, 1);
    }
};

BAIZE_TEST(TestSound)

} // namespace baize::test

#include "test_sound.moc"
