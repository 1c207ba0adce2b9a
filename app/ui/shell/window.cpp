#include "window.h"

#include <QFont>
#include <QGuiApplication>
#include <QIcon>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQmlExtensionPlugin>
#include <QQuick3D>
#include <QQuickStyle>
#include <QQuickWindow>

Q_IMPORT_QML_PLUGIN(BaizePlugin)
Q_IMPORT_QML_PLUGIN(Baize_ModelsPlugin)

namespace baize::ui {

Window::Window(App &app)
{
    if (QQuickStyle::name() != u"Basic")
        QQuickStyle::setStyle("Basic");
    QFont font = QGuiApplication::font();
    font.setFamilies({"Inter", font.family()});
    QGuiApplication::setFont(font);
    QGuiApplication::setWindowIcon(QIcon(":/baize/icons/baize.svg"));
    QGuiApplication::setDesktopFileName("baize");
    m_engine.addImportPath(":/qml");
    m_engine.setInitialProperties(app.properties());
    m_engine.load(QUrl("qrc:/qml/Baize/Main.qml"));
}

QQuickWindow *Window::get() const
{
    return qobject_cast<QQuickWindow *>(m_engine.rootObjects().value(0));
}

tl::expected<Quality, NoGraphics> probeGraphics()
{
    const QString platform = QGuiApplication::platformName();
    if (platform == u"offscreen" || platform == u"minimal")
        return tl::unexpected(NoGraphics::NoDisplay);
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface) || context.format().majorVersion() < 3)
        return tl::unexpected(NoGraphics::NoOpenGl);
    const QString renderer = reinterpret_cast<const char *>(context.functions()->glGetString(GL_RENDERER));
    context.doneCurrent();
    QSurfaceFormat::setDefaultFormat(QQuick3D::idealSurfaceFormat());
    if (QQuickWindow().rendererInterface()->graphicsApi() == QSGRendererInterface::Software)
        return tl::unexpected(NoGraphics::SoftwareBackend);
    const auto isNamed = [&](const char *name) { return renderer.contains(QLatin1String(name), Qt::CaseInsensitive); };
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "software", "swiftshader"}, isNamed) ? Quality::Low
                                                                                                       : Quality::High;
}

} // namespace baize::ui
