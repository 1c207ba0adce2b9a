#pragma once

#include "online/link.h"
#include "online/server_messages.h"
#include "ui/settings/physics_settings.h"

namespace baize::ui {

/// Puts all that a guest would agree to into words. Each entry has a `label` and a `value`.
[[nodiscard]] QVariantList termsOf(const online::Invitation &invitation, const online::Address &server,
                                   const PhysicsSettings &physics);

/// Says that a connection to this server is not encrypted. It is empty if it is, or never leaves this machine.
[[nodiscard]] QString encryptionNote(const online::Address &server);

} // namespace baize::ui
