#include "chosen_physics.h"

#include "files/io/storage.h"
#include "files/pooltool/pooltool.h"
#include "profile_file.h"

#include <fmt/ranges.h>

namespace baize {
namespace {

bool hasOnlyConstants(const Json &physics)
{
    const auto preset = physics.find("preset");
    return preset != physics.end() && preset->is_string() && isSameName(preset->get<std::string>(), pooltoolPreset)
           && physics.contains("constants") && physics["constants"].is_object() && !physics.contains("models");
}

} // namespace

Profile ChosenPhysics::inPlaceOf(const Profile &own, TableKind kind) const
{
    Profile profile = profiles.on(kind);
    if (resolver && own.preset == pooltoolPreset) {
        // The one constant that pooltool keeps in a resolver.
        const double minBounceHeight = profile.constants.minBounceHeight;
        profile.constants = own.constants;
        if (resolver->contains("constants"))
            profile.constants.minBounceHeight = minBounceHeight;
    }
    return profile;
}

bool ChosenPhysics::lendModelsTo(Json &shot) const
{
    if (!resolver || !shot.contains("physics") || !hasOnlyConstants(shot["physics"]))
        return false;
    for (const char *key : {"dimensions", "models", "constants"}) {
        if (resolver->contains(key))
            shot["physics"][key].merge_patch((*resolver)[key]);
    }
    return true;
}

ChosenPhysics readChosenPhysics(const Node &node)
{
    if (!isFromPooltool(node))
        return {readProfileSet(node)};
    const Imported imported = importPooltool(node);
    if (imported.isShot())
        return {readProfileSet(Node(imported.json)["physics"]), std::nullopt, imported.notes};
    return {readProfileSet(Node(imported.json)), std::make_optional(imported.json), imported.notes};
}

Result<ChosenPhysics> loadPhysics(const FilePath &presetOrPath)
{
    if (const PhysicsPreset *preset = findPhysicsPreset(presetOrPath.shown()))
        return ChosenPhysics{preset->profiles};
    if (std::error_code ignored; !std::filesystem::exists(presetOrPath.native(), ignored)) {
        return fail(Error::Code::BadInput,
                    PHRASE("Files", "{0} is neither a file nor a physics preset; the presets are {1}")
                        .with(quote(presetOrPath.shown()), fmt::join(physicsPresetNames(), ", ")));
    }
    return attemptFile(presetOrPath, [&] { return readChosenPhysics(Node(parseAnyFile(presetOrPath))); });
}

} // namespace baize
