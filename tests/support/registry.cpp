#include "registry.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace baize::test {
namespace {

std::map<QString, Factory> &factories()
{
    static std::map<QString, Factory> all;
    return all;
}

} // namespace

bool enrol(const char *sourceFile, Factory factory) noexcept
{
    return factories().emplace(QFileInfo(sourceFile).baseName().section('_', 1), factory).second;
}

int runTests(QStringList arguments)
{
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qunsetenv("BAIZE_PLUGIN_PATH");

    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !factories().contains(wanted)) {
        qCritical() << "There is no test named" << wanted;
        return 2;
    }
    int failures = 0;
    for (const auto &[name, factory] : factories()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(factory().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace baize::test
