#include "session.h"

#include "protocol_limits.h"
#include "text/messages.h"

#include <QRandomGenerator>

namespace baize::online {

Session::Session(Address server, Opening opening, Patience patience)
    : m_server(std::move(server))
    , m_opening(std::move(opening))
    , m_patience(patience)
    , m_retryAfter(patience.firstRetry)
{
    m_retry.setSingleShot(true);
    m_pace.setSingleShot(true);
    m_pace.setTimerType(Qt::PreciseTimer);
    connect(&m_retry, &QTimer::timeout, this, &Session::connectToServer);
    connect(&m_pace, &QTimer::timeout, this, &Session::sendAction);
    m_retry.start(0); // so that no signal comes before the owner is listening
}

std::string Session::token() const
{
    return std::visit([](const auto &opening) { return opening.token; }, m_opening);
}

bool Session::isGlance() const
{
    const auto *join = std::get_if<Join>(&m_opening);
    return join && join->isGlance;
}

void Session::connectToServer()
{
    m_connection = new Connection(m_server, m_patience.silence, this);
    connect(m_connection, &Connection::opened, this, [this] {
        if (m_mirror && !isGlance())
            m_opening = Join{token(), m_mirror->lastStep()};
        m_wasAnswered = true;
        m_connection->send(std::visit([](const auto &opening) { return toText(ClientMessage(opening)); }, m_opening));
    });
    connect(m_connection, &Connection::received, this, &Session::receive);
    connect(m_connection, &Connection::lost, this, &Session::lose);
}

void Session::dropConnection()
{
    m_isConnected = false;
    m_pace.stop();
    m_retry.stop();
    if (Connection *connection = std::exchange(m_connection, nullptr)) {
        connection->disconnect(this);
        connection->deleteLater();
    }
}

void Session::stop()
{
    dropConnection();
    m_action.reset();
}

void Session::lose(const Error &why)
{
    if (!m_wasAnswered || isGlance()) {
        giveUp(why);
        return;
    }
    dropConnection();
    // Spread out, or every client of a server that has restarted would come back at the same moment.
    m_retry.start(m_retryAfter / 2 + Time(QRandomGenerator::global()->bounded(qint64{m_retryAfter.count() / 2 + 1})));
    m_retryAfter = std::min(2 * m_retryAfter, m_patience.longestRetry);
    emit interrupted(why);
}

void Session::giveUp(const Error &why)
{
    stop();
    emit failed(why);
}

void Session::receive(const std::string &text)
{
    const auto taken = attempt([&] { take(readServerMessage(text)); });
    if (taken)
        return;
    const Error &error = taken.error();
    giveUp(error.code == Error::Code::OtherProtocol
               ? error
               : Error{Error::Code::BadInput, PHRASE("Online", "The server at {0} sent something that is wrong: {1}.")
                                                  .with(m_server.name().toStdString(), inWords(error))});
}

void Session::take(ServerMessage message)
{
    if (auto *welcome = std::get_if<Welcome>(&message)) {
        takeWelcome(std::move(*welcome));
    } else if (const auto *refused = std::get_if<Refused>(&message)) {
        takeAnswer(refused->id, tl::unexpected(refused->error));
    } else if (std::holds_alternative<Pong>(message)) {
        return;
    } else if (const auto *invitation = std::get_if<Invitation>(&message); invitation && !m_mirror) {
        if (!std::holds_alternative<Join>(m_opening))
            throw InputError(PHRASE("Online", "a message came out of order"));
        stop();
        emit invited(*invitation);
    } else if (!m_mirror) {
        throw InputError(PHRASE("Online", "a message came out of order"));
    } else if (const auto *step = std::get_if<Step>(&message)) {
        m_mirror->take(*step);
    } else if (const auto *state = std::get_if<State>(&message)) {
        takeState(*state);
    } else if (const auto *done = std::get_if<Done>(&message)) {
        takeAnswer(done->id, {});
    } else if (const auto *lineUp = std::get_if<LineUp>(&message)) {
        emit linedUp(*lineUp);
    } else if (const auto *line = std::get_if<ChatLine>(&message); line && line->number > m_lastLine) {
        m_lastLine = line->number;
        emit heard(*line);
    }
}

void Session::takeWelcome(Welcome welcome)
{
    if (!m_mirror)
        m_mirror.emplace(std::move(welcome));
    else if (welcome.match != m_mirror->welcome().match || welcome.seat != m_mirror->seat())
        throw InputError(PHRASE("Online", "it is another match or another seat than before"));
}

void Session::takeState(const State &state)
{
    if (isGlance()) {
        stop();
        emit glanced(m_mirror->welcome(), state);
        return;
    }
    m_mirror->take(state);
    m_sinceState.start();
    m_retryAfter = m_patience.firstRetry;
    if (!std::exchange(m_isConnected, true)) {
        sendAction();
        for (const Say &say : m_unheard)
            m_connection->send(toText(say));
    }
    emit changed();
}

void Session::takeAnswer(const std::string &id, const Result<void> &result)
{
    using enum Error::Code;
    if (id.empty()) {
        // What may pass is no reason to give up a seat that is held already.
        const Error::Code code = result.error().code;
        const bool mayPass = code == TooFast || code == ServerFull || code == CannotStore;
        mayPass &&m_mirror ? lose(result.error()) : giveUp(result.error());
    } else if (m_action && m_action->id == id) {
        m_action.reset();
        if (result)
            emit accepted();
        else
            emit refused(result.error());
    } else if (std::erase_if(m_unheard, [&](const Say &say) { return say.id == id; }) > 0 && !result) {
        emit chatRefused(result.error());
    }
}

Result<void> Session::act(std::size_t after, Json action)
{
    if (m_action)
        return fail(Error::Code::NoAnswerYet);
    Act act{freshToken(), after, std::move(action)};
    if (toText(act).size() > largestRequest)
        return fail(Error::Code::BadInput, PHRASE("Online", "the action is over {0} bytes long").with(largestRequest));
    m_action = std::move(act);
    if (m_sinceAction.isValid() && Time(m_sinceAction.elapsed()) < politeGap)
        m_pace.start(politeGap - Time(m_sinceAction.elapsed()) + Time(1));
    else
        sendAction();
    return {};
}

void Session::sendAction()
{
    if (!m_action || !m_isConnected)
        return;
    m_pace.stop();
    m_sinceAction.start();
    m_connection->send(toText(*m_action));
}

void Session::say(const std::string &text)
{
    constexpr std::size_t mostUnheard = 5; // as many as the server takes at once

    if (m_unheard.size() == mostUnheard) {
        emit chatRefused({Error::Code::TooFast});
        return;
    }
    m_unheard.push_back({freshToken(), text});
    if (m_isConnected)
        m_connection->send(toText(m_unheard.back()));
}

void Session::lineUp(std::size_t after, Json action)
{
    if (m_isConnected)
        m_connection->send(toText(ClientMessage(LineUp{after, std::move(action)})));
}

} // namespace baize::online
