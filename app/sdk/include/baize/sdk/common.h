#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#define BAIZE_SDK_EXPORT __attribute__((visibility("default")))

namespace baize::sdk {

/// All that this library throws, apart from std::bad_alloc. Its message names the file, field and value at fault.
class BAIZE_SDK_EXPORT Error : public std::runtime_error {
public:
    enum class Kind : std::uint8_t {
        BadInput,
        Refused, ///< a match refused the action, and is as it was
        ModelFailed,
        CannotWrite,
        Stopped, ///< by Control::shouldStop
        Other,
    };

    Error(Kind kind, const std::string &message);
    [[nodiscard]] Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// Limits and stops work that can take long.
struct Control {
    int threads = 0; ///< the most threads that the work may use; zero for every core
    /// The work calls this on the calling thread, about twenty times a second.
    std::function<bool()> shouldStop = {};
};

/// Holds the data of one of this library's classes. Copies share the data and it never changes, so copies are cheap,
/// and any threads may read one at once. There is no move, so a handle is never left empty.
template <class Data> class Handle {
public:
    Handle(const Handle &) = default;
    Handle &operator=(const Handle &) = default;
    ~Handle() = default;

protected:
    explicit Handle(std::shared_ptr<const Data> data)
        : m_data(std::move(data))
    {
    }
    [[nodiscard]] const Data &data() const { return *m_data; }

private:
    friend struct Inside;

    std::shared_ptr<const Data> m_data;
};

[[nodiscard]] BAIZE_SDK_EXPORT std::string_view version();

// presets(), tables(), games() and levels() list the names that the other functions take.
[[nodiscard]] BAIZE_SDK_EXPORT std::vector<std::string> presets();
[[nodiscard]] BAIZE_SDK_EXPORT std::vector<std::string> tables();
[[nodiscard]] BAIZE_SDK_EXPORT std::vector<std::string> games();
[[nodiscard]] BAIZE_SDK_EXPORT std::vector<std::string> levels();

} // namespace baize::sdk
