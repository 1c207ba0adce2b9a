#include "context.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace baize::cli {
namespace {

std::vector<std::string_view> rolesOf(std::string_view kind)
{
    std::vector<std::string_view> keys;
    for (const Role &role : roles()) {
        if (role.kind == kind)
            keys.push_back(role.key);
    }
    return keys;
}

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

void printModel(const ModelInfo &model)
{
    printOut("  {} ({}D): {}\n", model.id, fmt::join(model.dimensions, "D, "), model.summary);
    for (const ParameterInfo &info : model.parameters) {
        printOut("      {} = {}{}{}: {}\n", info.key, toText(info.defaultValue), info.unit.empty() ? "" : " ",
                 info.unit, inWords(info.expectation()));
    }
    printOut("      {}\n", model.file);
}

} // namespace

int models(const Options &options)
{
    const Catalog catalog(Catalog::standardFolders());
    Json json = {{"models", Json::array()}, {"rejected", Json::array()}};
    for (const Role &role : roles()) {
        const auto keys = rolesOf(role.kind);
        if (keys.front() != role.key)
            continue;
        if (!options.json)
            printOut("{}\n", fmt::join(keys, ", "));
        for (const ModelInfo *model : catalog.ofKind(role.kind)) {
            if (options.json)
                json["models"].push_back(modelToJson(*model));
            else
                printModel(*model);
        }
    }
    for (const auto &[file, reason] : catalog.rejected()) {
        if (options.json)
            json["rejected"].push_back({{"file", file}, {"reason", inWords(reason)}});
        else
            printOut("rejected {}: {}\n", file, inWords(reason));
    }
    if (options.json)
        printOut("{}\n", toLine(json));
    return done;
}

} // namespace baize::cli
