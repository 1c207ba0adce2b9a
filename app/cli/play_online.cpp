#include "action_lines.h"
#include "context.h"
#include "jobs/background_job.h"
#include "match/shot_checks.h"
#include "online/fields.h"
#include "online/protocol_limits.h"
#include "online/session.h"
#include "play/match_recorder.h"

#include <QDateTime>
#include <QEventLoop>

#include <iostream>
#include <thread>

namespace baize::cli {
namespace {

online::Terms termsFor(const Options &options)
{
    const Game &game = *findGame(options.game);
    MatchSetup setup = chooseMatch(options, {}, game.info().usualRace);
    setup.aids = static_cast<Aids>(std::ranges::find(aidsNames, options.aids) - aidsNames.begin());
    const ProfileSet profiles = options.physics.empty() ? defaultProfiles() : choosePhysics(options.physics).profiles;
    // Read back as the server will read them, so that a mistake is found before anything is sent.
    const online::Terms terms{setup, profiles.on(setup.table->kind), options.turnDays};
    return online::readTerms(Node(online::toJson(terms)));
}

/// Passes a program's actions to a server, one at a time, and prints the match whenever it changes.
class OnlinePipe : public QObject {
public:
    explicit OnlinePipe(const Options &options)
        : m_options(options)
        , m_name(online::readLine(Node(Json(options.name), "--name"), online::longestName))
    {
        // Long enough for a server to be restarted. The program can always come back with its link.
        m_giveUp.setInterval(std::chrono::minutes(2));
        connect(&m_giveUp, &QTimer::timeout, this, [this] { end(complain("the connection did not come back")); });
    }

    int run()
    {
        if (m_options.link.empty()) {
            const online::Terms terms = termsFor(m_options);
            m_physics = valueOf(online::physicsFor(terms, m_catalog));
            open(valueOf(online::Address::read(QString::fromStdString(m_options.server))),
                 online::Create{online::freshToken(), m_name, terms});
        } else {
            const online::Link link = valueOf(online::Link::read(QString::fromStdString(m_options.link)));
            open(link.server, online::Join{link.token});
        }
        m_loop.exec();
        return m_status;
    }

    /// Whether a thread is still waiting for the input, so that the process must end without tidying up under it.
    [[nodiscard]] bool isReading() const { return m_isReading; }
    void closeFile() { m_recorder.reset(); }

private:
    void open(const online::Address &server, online::Opening opening)
    {
        using online::Session;
        m_session = new Session(server, std::move(opening));
        m_session->setParent(this);
        connect(m_session, &Session::invited, this,
                [this] { open(m_session->server(), online::Sit{m_session->token(), online::freshToken(), m_name}); });
        connect(m_session, &Session::changed, this, [this] {
            m_giveUp.stop();
            if (const auto followed = attempt([&] { follow(); }); !followed)
                end(complain(followed.error()));
        });
        connect(m_session, &Session::accepted, this, [this] { takeAnswer({}); });
        connect(m_session, &Session::refused, this, [this](const Error &why) { takeAnswer(tl::unexpected(why)); });
        connect(m_session, &Session::failed, this, [this](const Error &why) { end(complain(why)); });
        connect(m_session, &Session::interrupted, this, [this](const Error &why) {
            if (m_giveUp.isActive())
                return;
            complain(inWords(why) + " Trying again.");
            m_giveUp.start();
        });
    }

    void end(int status)
    {
        m_status = std::max(m_status, status);
        m_job.cancel();
        m_session->stop();
        m_loop.quit();
    }

    void follow()
    {
        online::Mirror &mirror = *m_session->mirror();
        const bool isFirst = !m_now;
        if (!m_physics)
            m_physics = valueOf(online::physicsFor(mirror.terms(), m_catalog));
        if (isFirst && !m_session->server().isEncrypted() && !m_session->server().isLoopback())
            complain("note: the connection is not encrypted");

        const std::optional<online::Offer> offer = mirror.state().offer;
        const bool isAsked = std::exchange(m_offer, offer) != offer && offer && offer->seat != mirror.seat();
        std::vector<online::Mirror::Moment> news = mirror.takeNews();
        if (isFirst || (news.empty() && isAsked))
            news = {mirror.latest()};
        for (const auto &moment : news) {
            take(moment);
            print();
        }
        take(mirror.latest());
        if (isFirst)
            readNext();
    }

    void take(const online::Mirror::Moment &moment)
    {
        m_step = moment.number;
        m_now = m_session->mirror()->snapshotOf(moment, m_physics, Time(QDateTime::currentMSecsSinceEpoch()));
        m_now->history.setup.remote = {};
        if (!m_options.save.empty())
            record(m_now->history);
    }

    void record(const MatchHistory &history)
    {
        if (!m_recorder) {
            m_recorder.emplace(history, m_options.save);
            m_recordedMatch = history.id;
            removeOnSignal(m_recorder->sparePath());
        }
        if (history.id != m_recordedMatch) // a rematch must not replace the match that was saved
            return;
        if (const auto saved = m_recorder->mirror(history); !saved)
            m_status = complain(saved.error());
    }

    void print()
    {
        const online::Mirror &mirror = *m_session->mirror();
        const online::State &state = mirror.state();
        const auto link
            = [&](const std::string &token) { return online::Link{m_session->server(), token}.text().toStdString(); };
        Json json = stateToJson(*m_now);
        if (!m_now->clock.runningSince)
            json["clock"] = nullptr;
        json["seat"] = mirror.seat() ? Json(*mirror.seat()) : Json();
        json["step"] = m_step;
        json["offer"] = state.offer && m_step == state.step ? online::toJson(*state.offer) : Json();
        if (!mirror.welcome().invitation.empty() && !state.isFull())
            json["invite"] = link(mirror.welcome().invitation);
        if (mirror.seat())
            json["rejoin"] = link(m_session->token());
        json["watch"] = link(mirror.welcome().watch);
        if (!answer(toLine(json)))
            end(done);
    }

    /// Only one line is read at a time, so each acts on the match as the line before left it.
    void readNext()
    {
        m_isReading = true;
        std::thread([this] {
            QMetaObject::invokeMethod(this, [this, line = nextAction(m_input)] {
                m_isReading = false;
                if (!line) {
                    end(done);
                    return;
                }
                m_line = line->line;
                if (const auto sent = attempt([&] { obey(parse(*line)); }); !sent)
                    takeAnswer(sent);
            });
        }).detach();
    }

    void obey(Json action)
    {
        m_actedAfter = m_step;
        if (!Node(action).find("computer")) {
            valueOf(m_session->act(m_step, std::move(action)));
            return;
        }
        const auto request = readRequest(Node(action), *m_now);
        const auto seat = m_session->mirror()->seat();
        if (!seat || !Seat::of(*seat).isUpIn(m_now->rack()))
            throw Failure(Error{seat ? Error::Code::NotYourTurn : Error::Code::OnlyWatching});
        if (!std::holds_alternative<Level>(request.what))
            Node(action).refuse(PHRASE("Online", "one action"));
        Snapshot now = *m_now;
        now.history.setup.seed = m_options.matchSeed.value_or(1);
        m_job.start(
            [now, request](const std::atomic<bool> &isCancelled) {
                return actionFor(request, now, isCancelled).map([&](const Action &decided) {
                    return actionToJson(decided, now).value();
                });
            },
            [this](const Result<Json> &chosen) {
                if (const auto sent
                    = chosen.and_then([&](const Json &json) { return m_session->act(m_actedAfter, json); });
                    !sent)
                    takeAnswer(sent);
            });
    }

    /// Each line gets an answer. For an action that made a step, that was the step's state.
    void takeAnswer(const Result<void> &result)
    {
        if (!result && !answer(errorLine(m_line, inWords(result.error())))) {
            end(done);
            return;
        }
        if (result && m_step == m_actedAfter)
            print();
        readNext();
    }

    const Options &m_options;
    std::string m_name;
    Catalog m_catalog{{Catalog::builtInFolder()}};
    QEventLoop m_loop;
    QTimer m_giveUp;
    int m_status = done;
    online::Session *m_session = nullptr;
    std::shared_ptr<const Physics> m_physics;
    std::optional<Snapshot> m_now;
    std::size_t m_step = 0;
    std::optional<online::Offer> m_offer;
    std::optional<MatchRecorder> m_recorder;
    std::string m_recordedMatch;
    TextInput m_input{std::cin};
    bool m_isReading = false;
    std::size_t m_line = 0;
    std::size_t m_actedAfter = 0;
    BackgroundJob m_job;
};

} // namespace

int playOnline(const Options &options)
{
    OnlinePipe pipe(options);
    const int status = pipe.run();
    if (pipe.isReading()) {
        pipe.closeFile();
        std::_Exit(std::ferror(stdout) == 0 ? status : badInput);
    }
    return status;
}

} // namespace baize::cli
