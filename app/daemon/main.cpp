#include "cli/decimal_options.h"
#include "library/saves.h"
#include "log.h"
#include "online/link.h"
#include "server/listener.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QFile>
#include <QHostAddress>

#include <CLI/CLI.hpp>
#include <sys/resource.h>

#include <csignal>

namespace baize::server {
namespace {

struct Arguments {
    Listener::Setup setup;
    std::string folder;
    std::vector<std::string> origins;
};

void addOptions(CLI::App &parser, Arguments &arguments)
{
    Listener::Setup &setup = arguments.setup;
    parser.set_version_flag("--version", "baize-server " BAIZE_VERSION);
    parser.add_option("--port", setup.port, "0 picks a free one")->type_name("N")->capture_default_str();
    parser.add_option("--data", arguments.folder, "Where the matches are kept; by default, baize/server in your data")
        ->type_name("DIR");
    parser.add_option("--listen", setup.address, "The address to listen on; 0.0.0.0 lets other machines in")
        ->type_name("ADDRESS")
        ->capture_default_str();
    auto *certificate
        = parser.add_option("--certificate", setup.certificate, "Serve HTTPS, with this PEM chain")->type_name("FILE");
    auto *key = parser.add_option("--key", setup.key, "The certificate's private key")->type_name("FILE");
    certificate->needs(key->needs(certificate));
    parser
        .add_option("--origin", arguments.origins,
                    "A name under which browsers reach this server, such as https://pool.example.org")
        ->type_name("URL");
    const auto addLimit = [&](const char *name, std::size_t &limit, const char *description) {
        parser.add_option(name, limit, description)
            ->type_name("N")
            ->check(CLI::Range(1, 1'000'000))
            ->capture_default_str();
    };
    addLimit("--max-connections", setup.capacity.connections, "In all");
    addLimit("--max-per-address", setup.capacity.connectionsPerAddress, "Connections from any one other machine");
    addLimit("--max-matches", setup.capacity.openMatches, "Matches that are not over");
    parser.footer("The first line of output is the server's address. The log goes to standard error.");
    readAsDecimal(parser);
}

/// Each connection takes a file, and the usual limit is 1,024. Returns how many connections there is room for.
std::size_t makeRoomForConnections()
{
    constexpr rlim_t otherFiles = 128; // the database's connections, the plugins and the log

    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    getrlimit(RLIMIT_NOFILE, &files);
    return std::max(files.rlim_cur, 2 * otherFiles) - otherFiles;
}

int serve(Arguments arguments)
{
    Listener::Setup &setup = arguments.setup;
    setup.folder = arguments.folder.empty() ? Saves::usualFolders().data + "/server"
                                            : QFile::decodeName(arguments.folder.c_str());
    for (const std::string &origin : arguments.origins) {
        const QUrl url(valueOf(online::Address::read(QString::fromStdString(origin))).text());
        setup.origins.trusted << url.toString(QUrl::RemovePath | QUrl::FullyEncoded);
    }
    setup.capacity.connections = std::min(setup.capacity.connections, makeRoomForConnections());
    setup.log = logLine;

    // Before any thread starts, so that only sigwait() gets them.
    sigset_t endings;
    sigemptyset(&endings);
    for (const int number : {SIGHUP, SIGINT, SIGTERM})
        sigaddset(&endings, number);
    pthread_sigmask(SIG_BLOCK, &endings, nullptr);
    {
        const Listener listener(setup);
        const QHostAddress bound(QString::fromStdString(setup.address));
        const bool isEverywhere = bound == QHostAddress::AnyIPv4 || bound == QHostAddress::AnyIPv6;
        const auto address = online::Address::of(isEverywhere ? online::localHost() : bound.toString(), listener.port(),
                                                 !setup.certificate.empty());
        std::puts(qPrintable(address.text()));
        std::fflush(stdout);
        logLine(fmt::format("started listen={} port={} connections={}", setup.address, listener.port(),
                            setup.capacity.connections));
        int number = 0;
        sigwait(&endings, &number);
        logLine(fmt::format("stopping signal={}", number));
    }
    logLine("stopped");
    return 0;
}

int start(int argc, char **argv)
{
    Arguments arguments;
    CLI::App parser("Referees Baize's online matches.", "baize-server");
    addOptions(parser, arguments);
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError &error) {
        return parser.exit(error) == 0 ? 0 : 2;
    }
    int one = 1; // Qt would take the arguments that look like its own
    const QCoreApplication application(one, argv);
    return serve(std::move(arguments));
}

} // namespace
} // namespace baize::server

int main(int argc, char **argv)
{
    // So that a full disk and a closed log are failed writes like any other.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
    try {
        return baize::server::start(argc, argv);
    } catch (...) {
        const std::string reason = baize::inWords(baize::errorFrom(std::current_exception()));
        std::fputs(("baize-server: " + reason + "\n").c_str(), stderr);
        return 1;
    }
}
