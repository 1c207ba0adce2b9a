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
    m_usual.setMaxThreadCount(std::max(2, QThread::idealThreadCount()));
    m_slow.setMaxThreadCount(1);
}

Store::Done Services::atHome(Store::Done done)
{
    ++m_busy;
    return [this, done = std::move(done)](const Result<void> &result) {
        post([this, done, result] {
            --m_busy;
            const bool hasFailed = !result && result.error().code != Error::Code::ServerFull;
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
    constexpr Time margin = 1min; // so that a match that is open has noticed its end first
    m_store.sweep(now() - margin, atHome([](const Result<void> &) {}));
}

Error Services::unreadable(const Error &cause) const
{
    log("read_failed reason=" + toLine(inWords(cause)));
    return {Error::Code::CannotStore};
}

} // namespace baize::server
