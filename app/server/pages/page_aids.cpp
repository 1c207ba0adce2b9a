#include "page_aids.h"

#include "match/shot_checks.h"
#include "web/hold.h"
#include "web/preview.h"

namespace baize::server {

PageAids::PageAids(Services &services, Thinker &thinker, const Audience &audience,
                   const std::optional<Sitting> &sitting)
    : m_services(services)
    , m_thinker(thinker)
    , m_audience(audience)
    , m_sitting(sitting)
{
}

Result<void> PageAids::expectTurn(const Audience::Member &member, std::size_t after) const
{
    if (!member.seat)
        return fail(Error::Code::OnlyWatching);
    if (after != m_sitting->record.step)
        return fail(Error::Code::Stale);
    return expectShotFrom(m_sitting->snapshot, Seat::of(*member.seat));
}

void PageAids::preview(const Audience::MemberPtr &member, online::Try tried)
{
    using Made = std::pair<std::string, online::LineUp>;

    if (!expectTurn(*member, tried.after))
        return;
    if (std::exchange(member->isPreviewing, true)) {
        member->nextTry = std::move(tried);
        return;
    }
    const auto work = [tried = std::move(tried), snapshot = m_sitting->snapshot] {
        const Snapshot now = withEventLimit(snapshot, ordinaryEvents);
        const web::Hold hold = web::readHold(Node(tried.hold, "hold"), now);
        const action::Shoot shoot = web::shootFor(hold, now);
        Json message{{"type", "preview"}, {"id", tried.id}, {"after", tried.after}};
        message.update(web::previewOf(shoot, hold.guide, now));
        return Made(toLine(message), {tried.after, actionToJson(shoot, now).value()});
    };
    m_services.run(Services::Lane::Spare, work, [this, weak = std::weak_ptr(member)](Result<Made> made) {
        const Audience::MemberPtr member = weak.lock();
        if (!member)
            return;
        member->isPreviewing = false;
        if (made && member->peer->backlog() <= sendWindow) {
            member->peer->sendText(std::make_shared<const std::string>(std::move(made->first)));
            m_audience.relay(member.get(), made->second);
        }
        if (auto next = std::exchange(member->nextTry, std::nullopt))
            preview(member, std::move(*next));
    });
}

void PageAids::hint(const Audience::MemberPtr &member, std::size_t after, const Store::Done &done)
{
    Result<void> allowed = expectTurn(*member, after);
    if (allowed && m_sitting->snapshot.may(Seat::of(*member->seat)).hint == Permissions::Hint::None)
        allowed = fail(Error::Code::BadInput, PHRASE("Online", "Only a casual match has hints."));
    else if (allowed && m_isHinting)
        allowed = fail(Error::Code::TooFast);
    if (!allowed) {
        done(allowed);
        return;
    }
    m_isHinting = true;
    m_thinker.think(
        member->peer->address,
        [after, snapshot = m_sitting->snapshot](const std::atomic<bool> &isCancelled) {
            Json message{{"type", "hint"}, {"after", after}};
            message.update(web::hintFor(snapshot, isCancelled));
            return toLine(message);
        },
        [this, member, done](Result<std::string> message) {
            m_isHinting = false;
            if (message)
                member->peer->sendText(std::make_shared<const std::string>(std::move(*message)));
            done(message ? Result<void>()
                         : fail(Error::Code::BadInput, PHRASE("Online", "The server could find no hint in time.")));
        });
}

} // namespace baize::server
