#include "profile_file.h"

#include "pooltool.h"
#include "storage.h"

#include <QDir>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace baize {
namespace {

constexpr std::string_view defaultPreset = "realistic";

template <class Range, class Key> std::vector<std::string_view> keysOf(const Range &range, const Key &key)
{
    std::vector<std::string_view> keys;
    keys.reserve(range.size());
    for (const auto &item : range)
        keys.emplace_back(std::invoke(key, item));
    return keys;
}

std::vector<std::string_view> presetNames()
{
    return keysOf(physicsPresets(), [](const PhysicsPreset &preset) -> auto & { return preset.profile.preset; });
}

void readModel(const Node &node, ModelChoice &choice)
{
    if (node.json().is_string()) {
        choice = {node.text(), {}};
        return;
    }
    if (const auto id = node.find("id"))
        choice = {id->text(), {}};
    for (const auto &[key, value] : node.members()) {
        if (value.json().is_boolean())
            choice.parameters[key] = value.flag();
        else if (value.json().is_number() && key != "id")
            choice.parameters[key] = value.json().get<double>();
        else if (key != "id")
            value.refuse("a number, true or false");
    }
}

Profile withOverrides(const Node &node, Profile profile)
{
    if (const auto dimensions = node.find("dimensions"))
        profile.dimensions = dimensions->integer(2, 3);
    if (const auto models = node.find("models")) {
        models->allowOnly(keysOf(roles(), &Role::key));
        for (const auto &[key, model] : models->members())
            readModel(model, profile.models[key]);
    }
    if (const auto constants = node.find("constants")) {
        constants->allowOnly(keysOf(constantInfos(), &ConstantInfo::key));
        for (const ConstantInfo &info : constantInfos()) {
            double &value = profile.constants.*info.member;
            value = constants->numberOr(info.key, value, info.min, info.max, info.unit);
        }
    }
    return profile;
}

Json profileToJson(const Profile &profile, const Profile *start)
{
    Json json = Json::object();
    if (!profile.preset.empty())
        json["preset"] = profile.preset;
    if (!start || start->dimensions != profile.dimensions)
        json["dimensions"] = profile.dimensions;
    for (const auto &[key, choice] : profile.models) {
        if (start && start->models.contains(key) && start->models.at(key) == choice)
            continue;
        Json &model = json["models"][key] = {{"id", choice.id}};
        for (const auto &[name, value] : choice.parameters)
            model[name] = std::visit([](auto plain) { return Json(plain); }, value);
    }
    for (const ConstantInfo &info : constantInfos()) {
        if (!start || start->constants.*info.member != profile.constants.*info.member)
            json["constants"][std::string(info.key)] = profile.constants.*info.member;
    }
    return json;
}

} // namespace

std::span<const PhysicsPreset> physicsPresets()
{
    static const std::vector<PhysicsPreset> presets = [] {
        std::vector<PhysicsPreset> all;
        for (const QFileInfo &file : QDir(QStringLiteral(":/baize/physics")).entryInfoList(QDir::Files, QDir::Name)) {
            const Json json = parseFile(file.filePath());
            const Node node(json);
            Profile profile = withOverrides(node, {});
            profile.preset = file.completeBaseName().toStdString();
            const auto place = profile.preset == defaultPreset ? all.begin() : all.end();
            all.insert(place, {node["name"].text(), node["note"].text(), std::move(profile)});
        }
        return all;
    }();
    return presets;
}

const PhysicsPreset *findPhysicsPreset(std::string_view name)
{
    const auto all = physicsPresets();
    const auto found = std::ranges::find_if(all, [&](const auto &one) { return isSameName(one.profile.preset, name); });
    return found == all.end() ? nullptr : &*found;
}

const Profile &defaultProfile()
{
    return physicsPresets().front().profile;
}

Profile readProfile(const Node &node, const Profile &fallback)
{
    if (node.json().is_string())
        return physicsPresets()[node.oneOf(presetNames())].profile;
    node.expectFormat("baize-physics", 1);
    node.allowOnly({"format", "version", "name", "note", "preset", "dimensions", "models", "constants"});
    const auto preset = node.find("preset");
    return withOverrides(node, preset ? physicsPresets()[preset->oneOf(presetNames())].profile : fallback);
}

Json toJson(const Profile &profile)
{
    return profileToJson(profile, nullptr);
}

Json changesToJson(const Profile &profile, const Profile &start)
{
    return profileToJson(profile, &start);
}

Json toDocument(const Profile &profile, const std::string &name)
{
    Json json = {{"format", "baize-physics"}, {"version", 1}, {"name", name}};
    json.update(toJson(profile));
    return json;
}

Result<Profile> loadProfile(const QString &presetOrPath)
{
    if (const PhysicsPreset *preset = findPhysicsPreset(presetOrPath.toStdString()))
        return preset->profile;
    if (!QFileInfo::exists(presetOrPath)) {
        return tl::unexpected(fmt::format("{} is neither a file nor a physics preset; the presets are {}",
                                          quote(presetOrPath.toStdString()), fmt::join(presetNames(), ", ")));
    }
    return attemptFile(presetOrPath, [&] {
        const Json json = parseAnyFile(presetOrPath);
        return readProfile(Node(isFromPooltool(Node(json)) ? importPooltool(Node(json)).json : json), defaultProfile());
    });
}

} // namespace baize
