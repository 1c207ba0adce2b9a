#include "services.h"

#include "core/node.h"
#include "files/formats/profile_file.h"
#include "host/resolve.h"
#include "text/messages.h"

#include <nlohmann/json.hpp>

namespace baize::server {

Services::Services(Host host, const QString &folder, const Capacity &capacity)
    : Host(std::move(host))
    , m_catalog({Catalog::builtInFolder()})
    , m_store(folder, capacity.openMatches)
{
    // A broken install should stop the server now, and not the first match.
    if (const auto physics = resolve(defaultProfiles().on(TableKind::Pool), m_catalog); !physics)
        throw Failure(physics.error().in(Catalog::builtInFolder().toStdString()));
    m_outage = {m_store.lastSweep().value_or(now()), now()};
    m_usual.setMaxThreadCount(std::max(2, QThread::idealThreadCount()));
    m_slow.setMaxThreadCount(1);
    m_thinking.setMaxThreadCount(thinkingThreads());
}

void Services::noteFailure()
{
    constexpr Time lull = 10min; // a disk that is nearly full takes some writes and refuses others
    m_outage = {m_isHealthy && now() - m_outage.until > lull ? now() : m_outage.from, now()};
}

Store::Done Services::atHome(Store::Done done)
{
    ++m_busy;
    return [this, parcel = std::make_shared<Store::Done>(std::move(done))](const Result<void> &result) {
        post([this, parcel, result] {
            --m_busy;
            const Store::Done done = std::exchange(*parcel, nullptr);
            const bool hasFailed = !result && result.error().code != Error::Code::ServerFull;
            if (hasFailed || !m_isHealthy)
                noteFailure();
            if (hasFailed)
                log("write_failed reason=" + toLine(inWords(result.error().detail)));
            else if (result && !m_isHealthy)
                log("write_recovered");
            m_isHealthy = result || (m_isHealthy && !hasFailed);
            done(hasFailed ? fail(Error::Code::CannotStore) : result);
        });
    };
}

void Services::write(Store::Write write, Store::Done done)
{
    m_store.write(std::move(write), atHome(std::move(done)));
}

void Services::sweep()
{
    m_store.sweep(now(), atHome([](const Result<void> &) {}));
}

Error Services::unreadable(const Error &cause) const
{
    log("read_failed reason=" + toLine(inWords(cause)));
    return {Error::Code::CannotStore};
}

} // namespace baize::server
