#include "hosting.h"

#include "server/listener.h"

namespace baize::ui {

Hosting::Hosting(const QString &dataFolder, Place place)
    : m_folder(dataFolder + "/hosted")
    , m_place(std::move(place))
{
}

Hosting::~Hosting() = default;

void Hosting::start(std::optional<std::uint16_t> port, Done done)
{
    if (const Claim claim = m_claim.lock()) {
        done(claim);
    } else if (!std::exchange(m_waiting, std::move(done))) {
        m_worker.post([this, wanted = port.value_or(m_place.port)] {
            QMetaObject::invokeMethod(this, [this, bound = listen(wanted)] { finishStarting(bound); });
        });
    }
}

Result<std::uint16_t> Hosting::listen(std::uint16_t port)
{
    // Few, since a desktop program may open only about a thousand files.
    constexpr server::Capacity capacity{.connections = 250, .connectionsPerAddress = 50, .openMatches = 500};

    try {
        m_listener = std::make_unique<server::Listener>(server::Listener::Setup{
            .folder = m_folder, .address = m_place.address, .port = port, .capacity = capacity});
        return m_listener->port();
    } catch (...) {
        const Error error = errorFrom(std::current_exception());
        return error.code == Error::Code::Unreachable && port != 0 ? listen(0) : tl::unexpected(error);
    }
}

void Hosting::finishStarting(const Result<std::uint16_t> &port)
{
    const auto claim = port.map([this](std::uint16_t bound) {
        const auto own = online::Address::of("127.0.0.1", bound);
        const auto others = m_place.address == "127.0.0.1" ? own : online::Address::of(online::localHost(), bound);
        return Claim(new Addresses{own, others}, [this](const Addresses *released) {
            delete released;
            m_worker.post([this] { m_listener.reset(); });
        });
    });
    m_claim = claim.value_or(nullptr);
    std::exchange(m_waiting, nullptr)(claim);
}

} // namespace baize::ui
