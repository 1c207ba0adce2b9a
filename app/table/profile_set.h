#pragma once

#include <baize/physics/profile.h>
#include <baize/physics/table.h>

#include <array>

namespace baize {

/// A choice of physics as a person makes it: a preset and changes. A preset may differ from one kind of table to
/// another, so this is one profile for each.
struct ProfileSet {
    static constexpr std::array kinds{TableKind::Pool, TableKind::Snooker, TableKind::Carom, TableKind::English};

    std::array<Profile, kinds.size()> byTable;

    [[nodiscard]] static std::size_t indexOf(TableKind kind) { return static_cast<std::size_t>(kind); }
    [[nodiscard]] const Profile &on(TableKind kind) const { return byTable.at(indexOf(kind)); }
    [[nodiscard]] const std::string &preset() const { return byTable.front().preset; }
    bool operator==(const ProfileSet &) const = default;
};

/// Whether such a table has a napped cloth and thin cushions. An English table shares those with snooker's.
[[nodiscard]] constexpr bool isLikeSnooker(TableKind kind)
{
    return kind == TableKind::Snooker || kind == TableKind::English;
}

struct PhysicsPreset {
    std::string title;
    std::string summary;
    ProfileSet profiles;
};

} // namespace baize
