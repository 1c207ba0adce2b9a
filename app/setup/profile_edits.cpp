#include "profile_edits.h"

#include "files/formats/profile_file.h"

#include "text/messages.h"

namespace baize {

ProfileEdit withDimensions(Profile profile, int dimensions, const Catalog &catalog)
{
    const Profile &usual
        = findPhysicsPreset(dimensions == 3 ? "realistic" : "classic-2d")->profiles.on(TableKind::Pool);
    std::vector<Message> notes;
    profile.dimensions = dimensions;
    for (const Role &role : roles()) {
        if (role.isOptional && !profile.models.contains(role.key))
            continue;
        ModelChoice &choice = profile.models[std::string(role.key)];
        if (const ModelInfo *model = catalog.find(role.kind, choice.id); model && model->worksIn(dimensions))
            continue;
        if (!usual.models.contains(role.key)) {
            profile.models.erase(std::string(role.key));
            continue;
        }
        choice = usual.models.find(role.key)->second;
        const ModelInfo *standIn = catalog.find(role.kind, choice.id);
        notes.push_back(
            PHRASE("Settings", "{0} is now “{1}”, which works in {2}D.")
                .with(translatedData(role.title), standIn ? translatedData(standIn->title) : choice.id, dimensions));
    }
    return {std::move(profile), std::move(notes)};
}

ProfileEdit withModel(Profile profile, const Role &role, const ModelInfo &model, const Catalog &catalog)
{
    profile.models[std::string(role.key)] = {model.id, {}};
    if (model.worksIn(profile.dimensions))
        return {std::move(profile), {}};
    const int dimensions = model.dimensions.front();
    ProfileEdit edit = withDimensions(std::move(profile), dimensions, catalog);
    edit.notes.insert(
        edit.notes.begin(),
        PHRASE("Settings", "Switched to {0}D, which “{1}” needs.").with(dimensions, translatedData(model.title)));
    return edit;
}

} // namespace baize
