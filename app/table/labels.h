#pragma once

#include "ball_set.h"

#include <algorithm>
#include <memory>

namespace baize {

/// The labels of a layout's balls. Copies share them until one changes, since a search copies a layout for every try.
class Labels {
public:
    Labels() = default;
    Labels(std::vector<BallLabel> labels)
        : m_labels(std::make_shared<std::vector<BallLabel>>(std::move(labels)))
    {
    }

    [[nodiscard]] const BallLabel *begin() const { return m_labels ? m_labels->data() : nullptr; }
    [[nodiscard]] const BallLabel *end() const { return begin() + size(); }
    [[nodiscard]] std::size_t size() const { return m_labels ? m_labels->size() : 0; }
    [[nodiscard]] const BallLabel &operator[](std::size_t ball) const { return (*m_labels)[ball]; }
    [[nodiscard]] const BallLabel &at(std::size_t ball) const { return m_labels->at(ball); }
    [[nodiscard]] const BallLabel &back() const { return m_labels->back(); }

    void add(BallLabel label) { own().push_back(std::move(label)); }
    void remove(std::size_t ball)
    {
        std::vector<BallLabel> &labels = own();
        labels.erase(labels.begin() + static_cast<std::ptrdiff_t>(ball));
    }

    bool operator==(const Labels &other) const { return begin() == other.begin() || std::ranges::equal(*this, other); }

private:
    [[nodiscard]] std::vector<BallLabel> &own()
    {
        if (m_labels.use_count() != 1)
            m_labels = std::make_shared<std::vector<BallLabel>>(begin(), end());
        return *m_labels;
    }

    std::shared_ptr<std::vector<BallLabel>> m_labels;
};

} // namespace baize
