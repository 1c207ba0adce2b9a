#pragma once

#include <typeinfo>

namespace baize {

/// A dynamic_cast that remembers its answer for the last type. Asking afresh for each shot costs 1% of it.
template <class Derived> class Downcast {
public:
    template <class Base> [[nodiscard]] const Derived *operator()(const Base *model)
    {
        if (!model)
            return nullptr;
        if (&typeid(*model) != m_type) {
            m_type = &typeid(*model);
            m_isDerived = dynamic_cast<const Derived *>(model) == model;
        }
        return m_isDerived ? static_cast<const Derived *>(model) : nullptr;
    }

private:
    const std::type_info *m_type = nullptr;
    bool m_isDerived = false;
};

} // namespace baize
