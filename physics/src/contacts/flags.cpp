#include "flags.h"

#include <baize/physics/models.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace baize {
namespace {

// The contexts that plugins build for themselves are frozen, so no context could carry this to every kind of model.
thread_local FlagCollector *currentCollector = nullptr;

} // namespace

FlagCollector::FlagCollector(std::vector<std::string> &names)
    : m_names(names)
    , m_outer(std::exchange(currentCollector, this))
{
}

FlagCollector::~FlagCollector()
{
    currentCollector = m_outer;
}

void FlagCollector::add(std::string_view name)
{
    if (std::ranges::count(std::span(m_names).last(m_count), name) > 0)
        return;
    m_names.emplace_back(name);
    ++m_count;
}

void flagEvent(std::string_view name)
{
    constexpr std::size_t longest = 32;

    if (name.empty() || name.size() > longest
        || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string_view::npos)
        throw std::invalid_argument("a flag's name is up to 32 lower-case letters, digits and underscores");
    if (currentCollector)
        currentCollector->add(name);
}

} // namespace baize
