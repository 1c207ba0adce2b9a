#include "physics_choice.h"

#include "files/profile_file.h"

#include <fmt/format.h>

namespace baize {

ProfileEdit withDimensions(Profile profile, int dimensions, const Catalog &catalog)
{
    const Profile &usual = findPhysicsPreset(dimensions == 3 ? "realistic" : "classic-2d")->recipe.on(TableKind::Pool);
    std::vector<std::string> notes;
    profile.dimensions = dimensions;
    for (const Role &role : roles()) {
        ModelChoice &choice = profile.models[std::string(role.key)];
        if (const ModelInfo *model = catalog.find(role.kind, choice.id); model && model->worksIn(dimensions))
            continue;
        choice = usual.models.find(role.key)->second;
        const ModelInfo *standIn = catalog.find(role.kind, choice.id);
        notes.push_back(fmt::format("{} is now “{}”, which works in {}D.", role.title,
                                    standIn ? standIn->title : choice.id, dimensions));
    }
    return {std::move(profile), fmt::format("{}", fmt::join(notes, " "))};
}

ProfileEdit withModel(Profile profile, const Role &role, const ModelInfo &model, const Catalog &catalog)
{
    profile.models[std::string(role.key)] = {model.id, {}};
    if (model.worksIn(profile.dimensions))
        return {std::move(profile), {}};
    const int dimensions = model.dimensions.front();
    ProfileEdit edit = withDimensions(std::move(profile), dimensions, catalog);
    edit.note = fmt::format("Switched to {}D, which “{}” needs.{}{}", dimensions, model.title,
                            edit.note.empty() ? "" : " ", edit.note);
    return edit;
}

} // namespace baize
