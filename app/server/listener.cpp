#include "listener.h"

#include "channel.h"
#include "text/messages.h"

#include <QDateTime>

#include <boost/asio/steady_timer.hpp>

namespace baize::server {
namespace {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;

std::optional<asio::ssl::context> tlsFor(const Listener::Setup &setup)
{
    if (setup.certificate.empty())
        return std::nullopt;
    asio::ssl::context context(asio::ssl::context::tls_server);
    SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
    beast::error_code error;
    if (context.use_certificate_chain_file(setup.certificate, error); error)
        throw Failure(Error{Error::Code::BadInput, PHRASE("Online", "it cannot be read as a PEM certificate"),
                            setup.certificate});
    if (context.use_private_key_file(setup.key, asio::ssl::context::pem, error); error)
        throw Failure(Error{Error::Code::BadInput,
                            PHRASE("Online", "it cannot be read as that certificate's private key, in PEM"),
                            setup.key});
    return context;
}

/// The wall clock as it was at the start, moved on steadily, so that setting the system's time costs nobody a shot.
std::function<Time()> steadyWallClock()
{
    return [start = Time(QDateTime::currentMSecsSinceEpoch()), since = std::chrono::steady_clock::now()] {
        return start + std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - since);
    };
}

} // namespace

class Listener::Engine {
public:
    explicit Engine(Setup setup)
        : m_setup(std::move(setup))
        , m_tls(tlsFor(m_setup))
    {
        const auto post = [this](std::function<void()> task) { asio::post(m_context, std::move(task)); };
        m_hall.emplace(Host{post, steadyWallClock(), m_setup.log}, m_setup.folder, m_setup.capacity);
        listen();
        accept();
        tick();
        m_thread = std::jthread([this] { run(); });
    }

    ~Engine()
    {
        asio::post(m_context, [this] {
            m_acceptor.close();
            m_hall->stopTaking();
            m_stopBy = std::chrono::steady_clock::now() + 1s; // for the clients to say goodbye
            windDown();
        });
    }

    Engine(const Engine &) = delete;
    Engine &operator=(const Engine &) = delete;

    [[nodiscard]] std::uint16_t port() const { return m_port; }

private:
    void listen()
    {
        try {
            const Tcp::endpoint endpoint(asio::ip::make_address(m_setup.address), m_setup.port);
            m_acceptor.open(endpoint.protocol());
            fcntl(m_acceptor.native_handle(), F_SETFD, FD_CLOEXEC); // or a program that the game starts would keep it
            m_acceptor.set_option(Tcp::acceptor::reuse_address(true));
            m_acceptor.bind(endpoint);
            m_acceptor.listen();
            m_port = m_acceptor.local_endpoint().port();
        } catch (const boost::system::system_error &error) {
            throw Failure(Error{Error::Code::Unreachable,
                                PHRASE("Online", "cannot listen on {0}, port {1}: {2}")
                                    .with(quote(m_setup.address), m_setup.port, error.code().message())});
        }
    }

    /// A fault in handling one connection ends that handler, and not every match on the server.
    void run()
    {
        while (!m_context.stopped()) {
            try {
                m_context.run();
            } catch (...) {
                m_setup.log("fault reason=" + toLine(inWords(errorFrom(std::current_exception()))));
            }
        }
    }

    void accept()
    {
        m_acceptor.async_accept([this](beast::error_code error, Tcp::socket socket) {
            m_isAccepting = !error; // after an error, such as running out of files, the next tick tries again
            if (error)
                return;
            accept();
            take(std::move(socket));
        });
    }

    void take(Tcp::socket socket)
    {
        // The Hall tells a client when it is over a limit. One that is far over is not worth an answer.
        constexpr std::size_t slack = 2;

        beast::error_code error;
        const std::string address = socket.remote_endpoint(error).address().to_string();
        const std::string counted = countedAddress(address, {});
        const Capacity &capacity = m_setup.capacity;
        if (error || m_open >= slack * capacity.connections
            || (!counted.empty() && m_openFrom.contains(counted)
                && m_openFrom.at(counted) >= slack * capacity.connectionsPerAddress))
            return;
        ++m_open;
        ++m_openFrom[counted];
        const std::shared_ptr<void> ticket(nullptr, [this, counted](void *) {
            --m_open;
            if (--m_openFrom[counted] == 0)
                m_openFrom.erase(counted);
        });
        std::ignore = socket.set_option(Tcp::no_delay(true), error);
        const Front front{*m_hall, m_setup.origins, m_setup.log};
        using Encrypted = beast::ssl_stream<beast::tcp_stream>;
        if (m_tls)
            std::make_shared<Channel<Encrypted>>(front, address, ticket, std::move(socket), *m_tls)->start();
        else
            std::make_shared<Channel<beast::tcp_stream>>(front, address, ticket, std::move(socket))->start();
    }

    void later(Time delay, void (Engine::*step)())
    {
        m_timer.expires_after(delay);
        m_timer.async_wait([this, step](beast::error_code error) {
            if (!error)
                (this->*step)();
        });
    }

    void tick()
    {
        if (!m_acceptor.is_open())
            return;
        later(250ms, &Engine::tick);
        if (!std::exchange(m_isAccepting, true))
            accept();
        m_hall->tick();
    }

    void windDown()
    {
        if (m_hall->isIdle())
            m_hall->closeAll();
        if (m_hall->isIdle() && (m_hall->connections() == 0 || std::chrono::steady_clock::now() > m_stopBy))
            m_context.stop();
        else
            later(5ms, &Engine::windDown);
    }

    // The order matters: connections that are left over end with the context, and then hand in their tickets.
    Setup m_setup;
    std::optional<asio::ssl::context> m_tls;
    std::size_t m_open = 0;
    std::map<std::string, std::size_t> m_openFrom;
    asio::io_context m_context{1};
    Tcp::acceptor m_acceptor{m_context};
    asio::steady_timer m_timer{m_context};
    std::optional<Hall> m_hall;
    std::uint16_t m_port = 0;
    bool m_isAccepting = true;
    std::chrono::steady_clock::time_point m_stopBy;
    std::jthread m_thread;
};

Listener::Listener(Setup setup)
    : m_engine(std::make_unique<Engine>(std::move(setup)))
{
}

Listener::~Listener() = default;

std::uint16_t Listener::port() const
{
    return m_engine->port();
}

} // namespace baize::server
