#include "files/profile_file.h"
#include "translations.h"
#include "window.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QTemporaryDir>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace baize::ui {
namespace {

struct Arguments {
    std::string file;
    std::string screenshot;
    double time = 0;
    std::string view = "table";
    std::optional<std::uint32_t> seed;
};

int quitWith(std::string_view message)
{
    fmt::print(stderr, "baize: {}\n", message);
    return 1;
}

int cannotDraw(NoGraphics why)
{
    const char *reason = why == NoGraphics::NoDisplay  ? "there is no display"
                         : why == NoGraphics::NoOpenGl ? "this display has no OpenGL 3"
                                                       : "Qt Quick is set to draw with no OpenGL";
    return quitWith(
        fmt::format("the game cannot start because {}; ./run sim (baize-sim) runs the physics without one.", reason));
}

/// Qt aborts when it cannot open a display, so its last words are replaced with ours.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext &, const QString &)
{
    if (type == QtFatalMsg)
        std::_Exit(cannotDraw(NoGraphics::NoDisplay));
}

int takeScreenshot(App &app, QQuickWindow &window, const Arguments &arguments)
{
    while (app.table.isSimulating())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (!app.notices.problems().isEmpty())
        return quitWith(app.notices.problems().front().toStdString());
    app.inspector.close();
    app.playback.seek(arguments.time);
    app.camera.settle();
    while (!window.isExposed() || !app.stage.isStill())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (!window.grabWindow().save(toQt(arguments.screenshot)))
        return quitWith(arguments.screenshot
                        + " could not be written; expected a .png or .jpg in a folder that exists");
    return 0;
}

int play(const Arguments &arguments)
{
    const auto quality = probeGraphics();
    if (!quality)
        return cannotDraw(quality.error());
    const Catalog catalog(Catalog::standardFolders());
    if (const auto physics = resolve(defaultProfiles().on(TableKind::Pool), catalog); !physics)
        return quitWith(fmt::format("the plugins in {} are incomplete: {}", Catalog::builtInFolder().toStdString(),
                                    inWords(physics.error())));

    App::Setup setup{Saves::usualFolders(), *quality, arguments.seed ? *arguments.seed : Random::freshSeed()};
    // A screenshot is the same for everyone, and leaves the player's files alone.
    const bool isScreenshot = !arguments.screenshot.empty();
    std::optional<QTemporaryDir> scratch;
    if (isScreenshot)
        setup = {{scratch.emplace().path(), scratch->path()}, Quality::High, arguments.seed.value_or(1)};
    App app(catalog, setup);
    if (isScreenshot) {
        app.preferences.setHasSeenHint(true);
        app.preferences.setVolume(0);
    }
    if (arguments.view != "table")
        app.camera.show(arguments.view == "cue" ? CameraRig::BehindCue : CameraRig::Overhead);
    if (const auto opened = arguments.file.empty() ? Result<void>() : app.opener.openOwn(toQt(arguments.file)); !opened)
        return quitWith(inWords(opened.error()));

    const Window window(app);
    if (!window.get())
        return quitWith("the window could not be loaded; ./run installs the QML modules that it needs");
    return isScreenshot ? takeScreenshot(app, *window.get(), arguments) : QGuiApplication::exec();
}

int start(int argc, char **argv)
{
    Arguments arguments;
    CLI::App parser("Baize: pool, snooker and carom on physics that you choose.", "baize");
    parser.set_version_flag("--version", "baize " BAIZE_VERSION);
    parser.add_option("FILE", arguments.file,
                      "A shot, replay, physics profile or match to open, or a file of pooltool's");
    auto *screenshot = parser.add_option("--screenshot", arguments.screenshot, "Draw one frame to this image and exit")
                           ->type_name("OUT.png");
    parser.add_option("--time", arguments.time, "Seconds into the shot, for --screenshot")
        ->needs(screenshot)
        ->check(CLI::NonNegativeNumber);
    parser.add_option("--view", arguments.view, "Where the camera starts")
        ->check(CLI::IsMember({"table", "overhead", "cue"}));
    parser.add_option("--seed", arguments.seed, "Makes the racks repeat");
    parser.footer("Examples:\n  baize\n  baize replay.json\n  baize shot.json --screenshot shot.png --time 0.5");
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError &error) {
        return parser.exit(error) == 0 ? 0 : 2;
    }

    const QtMessageHandler usualHandler = qInstallMessageHandler(explainMissingDisplay);
    int one = 1; // Qt would take the arguments that look like its own
    const QGuiApplication application(one, argv);
    qInstallMessageHandler(usualHandler);
    const Translations translations;
    return play(arguments);
}

} // namespace
} // namespace baize::ui

int main(int argc, char **argv)
{
    try {
        return baize::ui::start(argc, argv);
    } catch (const std::exception &error) {
        return baize::ui::quitWith(error.what());
    }
}
