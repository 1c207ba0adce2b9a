#include "invitation_terms.h"

#include "ui/lobby/match_terms.h"
#include "ui/settings/physics_changes.h"

#include <QCoreApplication>

namespace baize::ui {
namespace {

class InvitationTerms {
    Q_DECLARE_TR_FUNCTIONS(InvitationTerms)

public:
    static QString race(const MatchSetup &setup)
    {
        return tr("%1, race to %2").arg(words(setup.game->info().title), QString::number(setup.raceTo));
    }

    static QString table(const MatchSetup &setup)
    {
        const QString title = dataWords(setup.table->title);
        if (!setup.pocketSize)
            return title;
        return tr("%1, with corner pockets of %2 mm").arg(title, QString::number(1000 * *setup.pocketSize, 'f', 0));
    }

    static QString aids(Aids aids)
    {
        const std::array texts{tr("Casual: every guide, hints, and an undo that you both agree to"),
                               tr("Club: a short aim line, and no undo"), tr("Tournament: no aids at all")};
        return texts.at(static_cast<std::size_t>(aids));
    }

    static QString pace(const online::Terms &terms)
    {
        if (terms.turnDays > 0)
            return terms.turnDays == 1 ? tr("1 day for each turn")
                                       : tr("%n days for each turn", nullptr, terms.turnDays);
        if (!terms.isTimed())
            return tr("Live, with no clock");
        return tr("Live, with %n seconds a shot. A player who leaves can lose the match.", nullptr,
                  terms.setup.rules.shotClock);
    }

    static QString opening(const online::Invitation &invitation)
    {
        const QString host = toQt(invitation.host);
        if (invitation.shots > 0)
            return tr("%1 has begun already").arg(host);
        return invitation.terms.setup.rules.hasLag ? tr("You both lag for it") : host;
    }

    static QString houseRules(const online::Invitation &invitation)
    {
        MatchSetup setup = invitation.terms.setup;
        setup.names = {invitation.host, tr("The guest").toStdString()};
        setup.rules.shotClock = 0; // the pace has it
        QStringList rules = houseRulesInWords(setup);
        if (!setup.rules.cueMustClear)
            rules << tr("A program's cue need not clear the rails");
        return rules.isEmpty() ? tr("None: by the book") : rules.join(QStringLiteral(" · "));
    }
};

} // namespace

QVariantList termsOf(const online::Invitation &invitation, const online::Address &server,
                     const PhysicsSettings &physics)
{
    const online::Terms &terms = invitation.terms;
    const QString changes = listOf(changesFromUsual(terms.physics, terms.setup.table->kind, physics));
    QVariantList rows;
    const auto add
        = [&](const QString &label, const QString &value) { rows << QVariantMap{{"label", label}, {"value", value}}; };
    add(InvitationTerms::tr("Game"), InvitationTerms::race(terms.setup));
    add(InvitationTerms::tr("Table"), InvitationTerms::table(terms.setup));
    add(InvitationTerms::tr("Pace"), InvitationTerms::pace(terms));
    add(InvitationTerms::tr("Aids"), InvitationTerms::aids(terms.setup.aids));
    add(InvitationTerms::tr("First break"), InvitationTerms::opening(invitation));
    add(InvitationTerms::tr("House rules"), InvitationTerms::houseRules(invitation));
    add(InvitationTerms::tr("Conditions"), changes.isEmpty() ? InvitationTerms::tr("The usual") : changes);
    add(InvitationTerms::tr("Server"), server.name());
    return rows;
}

QString encryptionNote(const online::Address &server)
{
    if (server.isEncrypted() || server.isLoopback())
        return {};
    return InvitationTerms::tr("The connection is not encrypted, so others on the same network could read your chat or "
                               "take your seat.");
}

} // namespace baize::ui
