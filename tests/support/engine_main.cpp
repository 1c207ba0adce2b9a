#include "registry.h"

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return baize::test::runTests(QCoreApplication::arguments());
}
