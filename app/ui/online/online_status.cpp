#include "online_status.h"

#include "invitation_terms.h"

#include <QClipboard>
#include <QGuiApplication>

namespace baize::ui {

OnlineStatus::OnlineStatus(OnlineTable &table, Notices &notices)
    : m_table(table)
    , m_notices(notices)
{
    m_seconds.setInterval(500);
    connect(&m_seconds, &QTimer::timeout, this, &OnlineStatus::update);
    connect(&table, &OnlineTable::changed, this, &OnlineStatus::update);
    connect(&table, &OnlineTable::sessionChanged, this, [this] {
        m_seen.reset();
        isOnTable() ? m_seconds.start() : m_seconds.stop();
        update();
        emit changed();
        emit linksChanged();
    });
}

void OnlineStatus::update()
{
    Line line{Fine, {}};
    QStringList aside;
    if (isOnTable()) {
        if (!m_table.session()->isActing())
            m_sinceAction.invalidate();
        else if (!m_sinceAction.isValid())
            m_sinceAction.start();
        line = this->line();
        if (state().watchers > 0)
            aside << tr("%n watching", nullptr, static_cast<int>(state().watchers));
        if (m_table.isHosting())
            aside << tr("Hosting on %1").arg(m_table.link().server.name());
    }
    const QString joined = aside.join(QStringLiteral(" · "));
    if (line != m_line || joined != m_aside) {
        const bool isNewTopic = std::exchange(m_line, line).first != line.first;
        m_aside = joined;
        emit changed();
        if (isNewTopic)
            emit topicChanged();
    }
    if (isOnTable())
        noticeNews();
}

void OnlineStatus::noticeNews()
{
    const auto before = std::exchange(m_seen, state());
    const auto seat = m_table.mirror()->seat();
    if (!before)
        return;
    if (!before->isFull() && state().isFull()) {
        m_notices.remark(tr("%1 has sat down.").arg(nameOf(1)));
        emit linksChanged();
        emit guestCame();
    }
    if (topic() == Asked && before->offer != state().offer) // a remark shows over a page, and the bar does not
        m_notices.remark(text());
    if (!before->offer || before->offer == state().offer)
        return;
    const bool wasWithdrawn = std::exchange(m_isWithdrawing, false);
    if (before->offer->seat == seat && before->step == state().step && !state().offer && !wasWithdrawn)
        m_notices.remark(tr("%1 has said no.").arg(nameOf(1 - *seat)));
}

QString OnlineStatus::nameOf(std::size_t player) const
{
    return toQt(state().players.at(player).name);
}

OnlineStatus::Line OnlineStatus::line() const
{
    constexpr int slowAnswer = 1500; // ms

    const online::Session &session = *m_table.session();
    if (m_table.failure())
        return {Broken, words(*m_table.failure())};
    if (!session.isConnected()) {
        return {Broken, session.isActing() ? tr("The connection is lost. Reconnecting… Your move will be sent then.")
                                           : tr("The connection is lost. Reconnecting…")};
    }
    if (m_sinceAction.isValid() && m_sinceAction.elapsed() > slowAnswer)
        return {Absent, tr("Waiting for the server to answer…")};
    if (m_table.isHeldUp())
        return {Absent, tr("The match has moved on. Leave the replay to see it.")};
    const auto seat = m_table.mirror()->seat();
    return seat ? playersLine(*seat) : watchersLine();
}

OnlineStatus::Line OnlineStatus::watchersLine() const
{
    if (!state().isFull())
        return {Absent, tr("You are watching. %1 is waiting for a guest.").arg(nameOf(0))};
    const auto &[first, second] = state().players;
    if (first.isConnected == second.isConnected) {
        return first.isConnected ? Line(Fine, tr("You are watching. Both players are connected."))
                                 : Line(Absent, tr("You are watching. Neither player is connected."));
    }
    return {Absent, tr("You are watching. %1 is not connected.").arg(nameOf(first.isConnected ? 1 : 0))};
}

OnlineStatus::Line OnlineStatus::playersLine(std::size_t seat) const
{
    constexpr std::chrono::seconds countdown(60); // before a claim on a player who is connected and does not play

    if (!state().isFull())
        return {Absent, state().isOver() ? tr("Nobody took the other seat.") : tr("The other seat is still free.")};
    const QString other = nameOf(1 - seat);
    const bool isHere = state().players.at(1 - seat).isConnected;
    const Time age = m_table.session()->stateAge();
    const auto claimIn = state().players.at(seat).claimIn;
    const auto left = std::chrono::ceil<std::chrono::seconds>(claimIn.value_or(Time()) - age);
    if (claimIn && left.count() <= 0) {
        const bool hasLeft = !isHere && m_table.mirror()->terms().isTimed();
        return {Claimable, (hasLeft ? tr("%1 has left.") : tr("%1 has not played in time.")).arg(other)};
    }
    if (state().offer)
        return offerLine(*state().offer);

    QString text = (isHere ? tr("%1 is connected.") : tr("%1 is not connected.")).arg(other);
    if (m_table.mirror()->terms().turnDays > 0 && !state().isOver()) {
        const Time due = state().players.at(1 - *state().turn).claimIn.value_or(Time()) - age;
        const QString when
            = QLocale().toString(QDateTime::currentDateTime().addMSecs(due.count()), QLocale::ShortFormat);
        text += u' '
                + (state().turn != seat ? tr("Their turn is due by %1.").arg(when)
                   : due > Time()       ? tr("Your turn is due by %1.").arg(when)
                                        : tr("Your turn is overdue."));
    } else if (claimIn && left <= countdown) {
        text += u' ' + tr("You can claim the match in %1 s.").arg(left.count());
    } else if (const auto theirs = state().players.at(1 - seat).claimIn; theirs && *theirs - age <= countdown) {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(*theirs - age).count();
        return {Broken, seconds > 0 ? tr("Play on within %1 s, or %2 can claim the match.").arg(seconds).arg(other)
                                    : tr("Play on now, or %1 can claim the match.").arg(other)};
    }
    return {isHere ? Fine : Absent, text};
}

OnlineStatus::Line OnlineStatus::offerLine(const online::Offer &offer) const
{
    const auto kind = static_cast<std::size_t>(offer.kind);
    if (offer.seat != m_table.mirror()->seat()) {
        const std::array asks{tr("%1 asks to undo the last move."), tr("%1 asks to call a stalemate, and rack again."),
                              tr("%1 asks for a rematch.")};
        return {Asked, asks.at(kind).arg(nameOf(offer.seat))};
    }
    const std::array asked{tr("You have asked %1 to undo the last move."), tr("You have asked %1 for a stalemate."),
                           tr("You have asked %1 for a rematch.")};
    const QString other = nameOf(1 - offer.seat);
    const bool isHere = state().players.at(1 - offer.seat).isConnected;
    return {Asking, asked.at(kind).arg(other) + (isHere ? QString() : u' ' + tr("%1 is not connected.").arg(other))};
}

QString OnlineStatus::encryption() const
{
    return isOnTable() ? encryptionNote(m_table.link().server) : QString();
}

QString OnlineStatus::reach() const
{
    if (!isOnTable())
        return {};
    if (m_table.link().server.isLoopback()) {
        return m_table.isHosting() ? tr("This computer is on no network, so these links work only here.")
                                   : tr("These links have this computer's own address, so they work only here.");
    }
    return m_table.isHosting() ? tr("These links work on this network, while this match is on your table. A friend "
                                    "across the internet needs a server: see the manual.")
                               : QString();
}

QVariantList OnlineStatus::links() const
{
    QVariantList links;
    if (!isOnTable())
        return links;
    const auto add = [&](const char *name, const QString &title, const std::string &token, const QString &note) {
        const QString link = online::Link{m_table.link().server, token}.text();
        links << QVariantMap{{"name", name}, {"title", title}, {"link", link}, {"note", note}};
    };
    const online::Welcome &welcome = m_table.mirror()->welcome();
    if (!welcome.invitation.empty() && !state().isFull()) {
        add("invite", tr("Invitation"), welcome.invitation,
            tr("Send this to your guest, who can open it in a browser or in Baize. It seats one player, within 24 "
               "hours."));
    }
    add("watch", tr("To watch"), welcome.watch,
        tr("Anyone with this link can watch, but cannot play or see the chat."));
    if (welcome.seat) {
        add("rejoin", tr("Your private link"), m_table.link().token,
            tr("This returns to your own seat from any computer. Anyone who has it can play for you."));
    }
    return links;
}

void OnlineStatus::copy(const QString &link)
{
    QGuiApplication::clipboard()->setText(link);
    m_notices.remark(tr("The link is copied."));
}

void OnlineStatus::agree()
{
    if (topic() != Asked)
        return;
    const std::array answers{Json{{"undo", true}}, Json{{"stalemate", true}}, toJson(online::OnlineAction::Rematch)};
    m_table.send(answers.at(static_cast<std::size_t>(state().offer->kind)));
}

void OnlineStatus::decline()
{
    if (topic() != Asked && topic() != Asking)
        return;
    m_isWithdrawing = topic() == Asking;
    m_table.send(toJson(online::OnlineAction::Decline));
}

void OnlineStatus::claim()
{
    if (isOnTable())
        m_table.send(toJson(online::OnlineAction::Claim));
}

} // namespace baize::ui
