#include "own_models.h"

#include <QRandomGenerator>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mutex>

namespace baize {
namespace {

struct OwnModels {
    std::mutex mutex;
    std::map<std::string, std::weak_ptr<const OwnModelEntry>> byId;
};

OwnModels &ownModels()
{
    static auto *models = new OwnModels; // never destroyed, since a thread may outlive main()
    return *models;
}

} // namespace

std::shared_ptr<const OwnModelEntry> addOwnModel(std::string_view name, std::shared_ptr<const Model> model,
                                                 std::vector<int> dimensions)
{
    const auto role = std::ranges::find_if(roles(), [&](const Role &each) { return each.accepts(model.get()); });
    if (role == roles().end())
        throw InputError(PHRASE("Plugins", "the model {0} implements no model's interface").with(name));
    std::ranges::sort(dimensions);
    if (dimensions.empty() || !std::ranges::includes(std::array{2, 3}, dimensions))
        throw InputError(PHRASE("Plugins", "the dimensions of the model {0} are [{1}]; expected [2], [3] or [2, 3]")
                             .with(name, fmt::join(dimensions, ", ")));

    const auto entry = std::make_shared<OwnModelEntry>();
    entry->info.kind = role->kind;
    entry->info.id = fmt::format("{}@{:016x}", name, QRandomGenerator::system()->generate64());
    entry->info.title = name;
    entry->info.dimensions = std::move(dimensions);
    entry->model = std::move(model);

    auto &[mutex, byId] = ownModels();
    const std::scoped_lock lock(mutex);
    std::erase_if(byId, [](const auto &known) { return known.second.expired(); });
    byId.emplace(entry->info.id, entry);
    return entry;
}

bool isOwnModelId(std::string_view id)
{
    return id.find('@') != std::string_view::npos;
}

std::shared_ptr<const OwnModelEntry> findOwnModel(const std::string &id)
{
    if (!isOwnModelId(id))
        return nullptr;
    auto &[mutex, byId] = ownModels();
    const std::scoped_lock lock(mutex);
    const auto found = byId.find(id);
    return found == byId.end() ? nullptr : found->second.lock();
}

} // namespace baize
