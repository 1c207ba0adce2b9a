#include "registry.h"

#include <QGuiApplication>

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    return baize::test::runTests(QCoreApplication::arguments());
}
