#include "registry.h"

#include <QGuiApplication>

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen"); // for fonts and a clipboard, with no display
    const QGuiApplication application(argc, argv);
    return baize::test::runTests(QCoreApplication::arguments());
}
