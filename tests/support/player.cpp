#include "player.h"

namespace baize::test {
namespace {

ui::App::Setup setupFor(const QString &home)
{
    std::ignore = valueOf(ui::probeGraphics());
    return {{home + "/config/baize", home + "/data/baize"}, Quality::Low, 1};
}

QQuickItem *findIn(QQuickItem *item, const QString &name)
{
    if (!item->isVisible() || item->objectName() == name)
        return item->isVisible() ? item : nullptr;
    for (QQuickItem *child : item->childItems()) {
        if (QQuickItem *found = findIn(child, name))
            return found;
    }
    return nullptr;
}

void scrollTo(QQuickItem *item)
{
    for (QQuickItem *owner = item->parentItem(); owner; owner = owner->parentItem()) {
        const double top = item->mapToItem(owner, {0, 0}).y();
        if (owner->inherits("QQuickFlickable") && (top < 0 || top + item->height() > owner->height()))
            owner->setProperty("contentY", owner->property("contentY").toDouble() + top - owner->height() / 3);
    }
}

} // namespace

Player::Player(const QString &home, const Catalog &plugins)
    : app(plugins, setupFor(home.isEmpty() ? m_scratch.path() : home))
    , m_window(app)
{
    if (!window() || !QTest::qWaitForWindowExposed(window(), 60'000))
        throw std::runtime_error("the window did not open");
    app.preferences.setVolume(0);
    window()->requestActivate();
    waitUntil([this] { return window()->isActive(); }, "the window to take the keyboard");
}

void Player::waitUntil(const std::function<bool()> &holds, const QString &what)
{
    // Long, since it only ever runs out on a failure, and a busy software renderer can be very slow.
    if (!QTest::qWaitFor(holds, 90'000))
        throw std::runtime_error("waited in vain for " + what.toStdString());
}

QQuickItem *Player::find(const QString &name) const
{
    return findIn(window()->contentItem(), name);
}

QQuickItem *Player::item(const QString &name)
{
    waitUntil([&] { return find(name) != nullptr; }, name);
    window()->grabWindow(); // lays out whatever has just appeared
    scrollTo(find(name));
    return find(name);
}

QPoint Player::pixelOf(const QString &name, double across, double down)
{
    const QQuickItem *found = item(name);
    return found->mapToScene({across * found->width(), down * found->height()}).toPoint();
}

QPoint Player::pixelOf(const Vec3 &point)
{
    waitUntil([this] { return !app.camera.isGliding(); }, "the camera to stop");
    return find("scene")->mapToScene(app.camera.project(point)).toPoint();
}

void Player::click(const QPoint &pixel, Qt::MouseButton button)
{
    QTest::mouseClick(window(), button, {}, pixel);
    QCoreApplication::processEvents();
}

void Player::drag(const QPoint &from, const QPoint &to, Qt::MouseButton button)
{
    constexpr int steps = 4;
    QTest::mousePress(window(), button, {}, from);
    for (int step = 1; step <= steps; ++step)
        QTest::mouseMove(window(), from + (to - from) * step / steps);
    QTest::mouseRelease(window(), button, {}, to);
}

void Player::press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times)
{
    for (; times > 0; --times)
        QTest::keyClick(window(), key, modifiers);
}

void Player::pick(const QString &picker, const QString &words)
{
    const QStringList entries = item(picker)->property("model").toStringList();
    const auto entry = std::ranges::find_if(entries, [&](const QString &text) { return text.contains(words); });
    if (entry == entries.end())
        throw std::runtime_error("there is no entry with " + words.toStdString());
    click(picker);
    click(QStringLiteral("%1/%2").arg(picker).arg(entry - entries.begin()));
}

void Player::type(const QString &text)
{
    QTest::qWait(100); // a field selects its text just after it takes the focus
    for (const QChar letter : text)
        QTest::keyClick(window(), letter.toLatin1());
}

void Player::resize(int width, int height)
{
    window()->resize(width, height);
    waitUntil([&] { return window()->grabWindow().size() == QSize(width, height); }, "the window's new size");
}

void Player::awaitShot()
{
    if (!app.director.isSimulating() && !app.playback.isShowing())
        throw std::runtime_error("no shot was played");
    waitUntil([this] { return !app.director.isSimulating(); }, "the simulation");
}

void Player::skipByMouse()
{
    awaitShot();
    click("skip");
}

void Player::skipByKey()
{
    awaitShot();
    press(Qt::Key_F);
}

void Player::setUp(const QByteArray &shot)
{
    writeAll(m_scratch.filePath("shot.json"), shot);
    valueOf(app.opener.open(m_scratch.filePath("shot.json"), false));
}

QImage Player::picture()
{
    waitUntil([this] { return app.stage.isStill(); }, "the scene to be still");
    return window()->grabWindow();
}

QColor colourAt(const QImage &picture, const QPoint &centre, int radius)
{
    const QRect around(centre - QPoint(radius, radius), centre + QPoint(radius, radius));
    return picture.copy(around).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
}

bool isCloth(const QColor &colour)
{
    return colour.green() > 80 && colour.green() > 2 * colour.red() && colour.green() > colour.blue();
}

} // namespace baize::test
