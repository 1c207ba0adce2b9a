#pragma once

#include "server/audience.h"
#include "server/computer/thinker.h"

namespace baize::server {

/// Works out the guide and the hint for the pages at one match, which have no physics of their own.
class PageAids {
public:
    /// `sitting` is the match's own. A member that is still there has kept it and the audience alive.
    PageAids(Services &services, Thinker &thinker, const Audience &audience, const std::optional<Sitting> &sitting);

    /// Answers with a preview, and shows the cue to everyone else. A try that is out of turn or malformed is dropped.
    void preview(const Audience::MemberPtr &member, online::Try tried);

    /// `done` is called unless the server stops, and must keep the match alive until then.
    void hint(const Audience::MemberPtr &member, std::size_t after, const Store::Done &done);

private:
    [[nodiscard]] Result<void> expectTurn(const Audience::Member &member, std::size_t after) const;

    Services &m_services;
    Thinker &m_thinker;
    const Audience &m_audience;
    const std::optional<Sitting> &m_sitting;
    bool m_isHinting = false;
};

} // namespace baize::server
