#pragma once

#include "online_table.h"

namespace baize::ui {

/// What the bar of an online match says and offers: the connection, the other player, and what either has asked for.
class OnlineStatus : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isOnTable READ isOnTable NOTIFY changed FINAL)
    Q_PROPERTY(Topic topic READ topic NOTIFY changed FINAL)
    Q_PROPERTY(QString text READ text NOTIFY changed FINAL)
    /// Who is watching, and whether this game is the host.
    Q_PROPERTY(QString aside READ aside NOTIFY changed FINAL)
    Q_PROPERTY(QString encryption READ encryption NOTIFY linksChanged FINAL)
    /// The links that this seat may have, with the one to show first at the front. Each has a `name`, a `title`, the
    /// `link` and a `note`.
    Q_PROPERTY(QVariantList links READ links NOTIFY linksChanged FINAL)
    Q_PROPERTY(QString reach READ reach NOTIFY linksChanged FINAL)

public:
    enum Topic { Fine, Absent, Broken, Asked, Asking, Claimable };
    Q_ENUM(Topic)

    OnlineStatus(OnlineTable &table, Notices &notices);

    [[nodiscard]] bool isOnTable() const { return m_table.session() != nullptr; }
    [[nodiscard]] Topic topic() const { return m_line.first; }
    [[nodiscard]] QString text() const { return m_line.second; }
    [[nodiscard]] QString aside() const { return m_aside; }
    [[nodiscard]] QString encryption() const;
    [[nodiscard]] QVariantList links() const;
    /// Says from where the links can be opened, if that is not everywhere.
    [[nodiscard]] QString reach() const;

    Q_INVOKABLE void copy(const QString &link);

    // These answer the other player's offer. decline() also withdraws one's own.
    Q_INVOKABLE void agree();
    Q_INVOKABLE void decline();
    Q_INVOKABLE void claim();

signals:
    void changed();
    /// Unlike changed(), it does not follow each second of a countdown.
    void topicChanged();
    void linksChanged();
    void guestCame();

private:
    using Line = std::pair<Topic, QString>;

    void update();
    void noticeNews();
    [[nodiscard]] Line line() const;
    [[nodiscard]] Line playersLine(std::size_t seat) const;
    [[nodiscard]] Line watchersLine() const;
    [[nodiscard]] Line offerLine(const online::Offer &offer) const;
    [[nodiscard]] QString nameOf(std::size_t player) const;
    [[nodiscard]] const online::State &state() const { return m_table.mirror()->state(); }

    OnlineTable &m_table;
    Notices &m_notices;
    Line m_line{Fine, {}};
    QString m_aside;
    std::optional<online::State> m_seen;
    bool m_isWithdrawing = false;
    QElapsedTimer m_sinceAction;
    QTimer m_seconds; ///< for the countdown to a claim, and to notice a slow answer
};

} // namespace baize::ui
