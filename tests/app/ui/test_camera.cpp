#include "game/angles.h"
#include "game/cueing.h"
#include "support/fixtures.h"
#include "ui/camera/camera_rig.h"

namespace baize::test {

class TestCamera : public QObject {
    Q_OBJECT

private slots:
    void behindTheCueItLooksOverTheCueAtAnyElevation()
    {
        const Vec3 ball(1, 0.03, 0.03);
        ui::CameraRig camera;
        camera.show(ui::CameraRig::BehindCue);
        for (int elevation = 0; elevation <= 85; ++elevation) {
            const Stroke stroke{.direction = 77 * degree, .elevation = elevation * degree};
            camera.follow(ball, stroke, true);
            camera.settle();

            // Square to the cue and upward. An eye on this side of it has a clear view of all that lies ahead.
            const Vec3 up
                = std::cos(stroke.elevation) * Vec3::UnitZ() + std::sin(stroke.elevation) * headingOf(stroke.direction);
            QVERIFY2((camera.eye() - ball).dot(up) > 5 * cueButtRadius, qPrintable(QString::number(elevation)));
            const QRectF view({}, camera.size());
            QVERIFY(view.contains(camera.project(ball)));
            QVERIFY(view.contains(camera.project(ball + 0.3 * headingOf(stroke.direction))));
        }
    }
};

BAIZE_TEST(TestCamera)

} // namespace baize::test

#include "test_camera.moc"
