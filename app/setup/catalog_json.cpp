#include "catalog_json.h"

#include "text/messages.h"

#include <nlohmann/json.hpp>

namespace baize {
namespace {

Json modelToJson(const ModelInfo &model)
{
    Json parameters = Json::array();
    for (const ParameterInfo &info : model.parameters) {
        Json parameter = {{"key", info.key},
                          {"title", info.title},
                          {"summary", info.summary},
                          {"type", info.type()},
                          {"default", std::visit([](const auto &value) { return Json(value); }, info.defaultValue)}};
        if (info.isChoice())
            parameter["choices"] = info.choices;
        if (info.isNumeric())
            parameter.update(
                {{"unit", info.unit}, {"min", info.min}, {"max", info.max}, {"exclusive", info.isExclusive}});
        parameters.push_back(std::move(parameter));
    }
    return {{"kind", model.kind},
            {"id", model.id},
            {"roles", rolesOf(model.kind)},
            {"version", model.version},
            {"title", model.title},
            {"summary", model.summary},
            {"source", model.source},
            {"dimensions", model.dimensions},
            {"parameters", std::move(parameters)},
            {"file", model.file}};
}

} // namespace

std::vector<std::string_view> rolesOf(std::string_view kind)
{
    std::vector<std::string_view> keys;
    for (const Role &role : roles()) {
        if (role.kind == kind)
            keys.push_back(role.key);
    }
    return keys;
}

std::vector<std::string_view> modelKinds()
{
    std::vector<std::string_view> kinds;
    for (const Role &role : roles()) {
        if (rolesOf(role.kind).front() == role.key)
            kinds.push_back(role.kind);
    }
    return kinds;
}

Json toJson(const Catalog &catalog)
{
    Json json = {{"models", Json::array()}, {"rejected", Json::array()}};
    for (const std::string_view kind : modelKinds()) {
        for (const ModelInfo *model : catalog.ofKind(kind))
            json["models"].push_back(modelToJson(*model));
    }
    for (const auto &[file, reason] : catalog.rejected())
        json["rejected"].push_back({{"file", file}, {"reason", inWords(reason)}});
    return json;
}

} // namespace baize
