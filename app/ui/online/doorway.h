#pragma once

#include "online_table.h"
#include "ui/kit/navigator.h"
#include "ui/settings/physics_settings.h"

namespace baize::ui {

/// The way into an online match: making one, following a link, or returning to a seat. The table changes only once the
/// server has answered.
class Doorway : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(Stage stage MEMBER m_stage NOTIFY changed FINAL)
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)
    /// What is happening, or what went wrong.
    Q_PROPERTY(QString news MEMBER m_news NOTIFY changed FINAL)
    /// The terms of an invitation. Each has a `label` and a `value`.
    Q_PROPERTY(QVariantList terms MEMBER m_terms NOTIFY changed FINAL)

public:
    enum Stage { AsksForLink, Connecting, Invited, Failed };
    Q_ENUM(Stage)

    Doorway(OnlineTable &table, Hosting &hosting, SeatShelf &seats, const PhysicsSettings &physics,
            Preferences &preferences, Navigator &navigator, online::Patience patience);

    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString news() const { return m_news; }
    [[nodiscard]] QVariantList terms() const { return m_terms; }

    // host() and useServer() make the match that is chosen on the New game page.
    Q_INVOKABLE void host(const QString &name);
    Q_INVOKABLE void useServer(const QString &name, const QString &address);

    Q_INVOKABLE void askForLink();
    /// The text may be a whole message with a link in it.
    Q_INVOKABLE void follow(const QString &text);
    Q_INVOKABLE void sit(const QString &name);
    void returnTo(const online::KeptSeat &seat);

    Q_INVOKABLE void tryAgain();
    /// The page has closed, so whatever is under way is dropped.
    Q_INVOKABLE void cancel();

signals:
    void changed();
    /// The match is on the table.
    void entered();

private:
    void begin(std::function<void()> attempt);
    void show(Stage stage, const QString &news);
    void showProblem(const Error &why);
    [[nodiscard]] Result<online::Create> creation(const QString &name);
    [[nodiscard]] std::string nameFor(const QString &typed, const QString &usual);
    void openHosted(online::KeptSeat seat, std::optional<std::uint16_t> port, const online::Opening &opening);
    void open(const online::Address &server, online::KeptSeat seat, const online::Opening &opening);
    void showInvitation(const online::Invitation &invitation);
    void enter();

    OnlineTable &m_table;
    Hosting &m_hosting;
    SeatShelf &m_seats;
    const PhysicsSettings &m_physics;
    Preferences &m_preferences;
    Navigator &m_navigator;
    online::Patience m_patience;
    Stage m_stage = AsksForLink;
    QString m_news;
    QString m_host;
    QVariantList m_terms;
    std::function<void()> m_attempt;
    std::uint64_t m_attempts = 0; ///< counts cancellations too, so that a late answer is known for one
    bool m_isPageOpen = false;
    std::optional<online::KeptSeat> m_seat;
    Hosting::Claim m_claim;
    SessionPtr m_session;
};

} // namespace baize::ui
