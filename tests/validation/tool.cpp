#include "tool.h"

#include "text/messages.h"

#include <QCoreApplication>

namespace baize::test {

int runTool(int argc, char **argv, const std::function<void(const QStringList &)> &tool)
{
    const QCoreApplication application(argc, argv);
    try {
        tool(QCoreApplication::arguments());
    } catch (...) {
        fmt::print(stderr, "{}: {}\n", QCoreApplication::applicationName().toStdString(),
                   inWords(errorFrom(std::current_exception())));
        return 1;
    }
    return 0;
}

} // namespace baize::test
