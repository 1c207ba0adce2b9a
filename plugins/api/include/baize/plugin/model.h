#pragma once

#include <baize/physics/models.h>

#include <string_view>
#include <type_traits>

// This header is all that a model's source file includes. The source derives a class from one interface of models.h and
// names that class in BAIZE_MODEL. In CMake, baize_add_model() wraps it as a Qt plugin.
namespace baize {

/// The values of the parameters that a model's metadata declares, already checked against their ranges. Asking for a
/// parameter that is not declared, or by the wrong type, throws.
class Parameters {
public:
    [[nodiscard]] virtual double number(std::string_view key) const = 0;
    [[nodiscard]] virtual bool flag(std::string_view key) const = 0;

    [[nodiscard]] int integer(std::string_view key) const { return static_cast<int>(number(key)); }

    /// Returns the index of the chosen value among the parameter's `choices`, counting from zero.
    [[nodiscard]] int choice(std::string_view key) const { return integer(key); }

protected:
    ~Parameters() = default;
};

/// BAIZE_MODEL defines this function once in each plugin.
[[nodiscard]] std::unique_ptr<Model> createModel(const Parameters &parameters);

template <class Type> [[nodiscard]] std::unique_ptr<Model> makeModel([[maybe_unused]] const Parameters &parameters)
{
    if constexpr (std::is_constructible_v<Type, const Parameters &>)
        return std::make_unique<Type>(parameters);
    else
        return std::make_unique<Type>();
}

} // namespace baize

/// `Type` is built from the Parameters if it has such a constructor, and otherwise from nothing.
#define BAIZE_MODEL(Type)                                                                                              \
    std::unique_ptr<baize::Model> baize::createModel(const baize::Parameters &parameters)                              \
    {                                                                                                                  \
        return baize::makeModel<Type>(parameters);                                                                     \
    }
