#include "invitation_terms.h"

#include "online/terms_words.h"

#include <QCoreApplication>

namespace baize::ui {
namespace {

class InvitationTerms {
    Q_DECLARE_TR_FUNCTIONS(InvitationTerms)
};

} // namespace

QVariantList termsOf(const online::Invitation &invitation, const online::Address &server,
                     const PhysicsSettings &physics)
{
    QVariantList rows;
    const auto add
        = [&](const QString &label, const QString &value) { rows << QVariantMap{{"label", label}, {"value", value}}; };
    for (const auto &[label, value] : online::termsInWords(invitation, physics.catalog()))
        add(toQt(label), toQt(value));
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
