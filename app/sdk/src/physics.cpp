#include "files/formats/profile_file.h"
#include "files/formats/table_json.h"
#include "inside.h"
#include "setup/catalog_json.h"

namespace baize::sdk {
namespace {

Physics physicsFrom(Json document)
{
    ChosenPhysics chosen = readChosenPhysics(Node(document));
    return Inside::make<Physics>(std::make_shared<const PhysicsData>(std::move(document), std::move(chosen)));
}

const Physics &usualPhysics()
{
    // Like the catalog it is never destroyed, since a thread may outlive main().
    static const auto *usual = atEdge([] {
        return new Physics(Inside::make<Physics>(
            std::make_shared<const PhysicsData>(Json{{"preset", defaultProfiles().preset()}}, std::nullopt)));
    });
    return *usual;
}

} // namespace

PhysicsData::PhysicsData(Json source, std::optional<ChosenPhysics> chosen)
    : document(std::move(source))
    , preparer(catalog(), std::move(chosen))
{
}

const std::shared_ptr<const Catalog> &catalog()
{
    static const auto *found = new std::shared_ptr(std::make_shared<const Catalog>(Catalog::standardFolders()));
    return *found;
}

std::string modelsJson()
{
    return atEdge([] { return toLine(baize::toJson(*catalog())); });
}

Physics::Physics()
    : Physics(usualPhysics())
{
}

Physics Physics::preset(std::string_view name)
{
    return atEdge([&] { return physicsFrom({{"preset", name}}); });
}

Physics Physics::fromJson(std::string_view text)
{
    return atEdge([&] { return physicsFrom(parseText(std::string(text))); });
}

Physics Physics::load(const std::filesystem::path &file)
{
    return atEdge([&] { return physicsFrom(parseAnyFile(file.native())); }, file);
}

std::string Physics::toJson() const
{
    return toLine(data().document);
}

std::vector<std::string> Physics::warnings() const
{
    return allInWords(data().preparer.chosen().notes);
}

const Resolver &Physics::resolver(std::string_view table) const
{
    const TableKind kind = atEdge([&] { return readTable(Node(Json(table), "table")).preset->kind; });
    return data().preparer.physics(kind)->resolver;
}

} // namespace baize::sdk
