#include "window.h"

#include <QFont>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlExtensionPlugin>
#include <QQuickStyle>
#include <QQuickWindow>
#include <QScreen>

Q_IMPORT_QML_PLUGIN(BaizePlugin)
Q_IMPORT_QML_PLUGIN(Baize_ModelsPlugin)

namespace baize::ui {

Window::Window(App &app, Size size)
{
    constexpr QSize frame(0, 72); // a title bar, and a panel that Wayland does not tell of

    if (QQuickStyle::name() != u"Basic")
        QQuickStyle::setStyle("Basic");
    QFont font = QGuiApplication::font();
    font.setFamilies({"Inter", font.family()});
    QGuiApplication::setFont(font);
    QGuiApplication::setWindowIcon(QIcon(":/baize/icons/baize.svg"));
    QGuiApplication::setDesktopFileName("baize");
    m_engine.addImportPath(":/qml");
    QVariantMap properties = app.properties();
    if (size == Size::ToFit)
        properties["screenRoom"] = QGuiApplication::primaryScreen()->availableSize() - frame;
    m_engine.setInitialProperties(properties);
    m_engine.load(QUrl("qrc:/qml/Baize/Main.qml"));
}

QQuickWindow *Window::get() const
{
    return qobject_cast<QQuickWindow *>(m_engine.rootObjects().value(0));
}

} // namespace baize::ui
