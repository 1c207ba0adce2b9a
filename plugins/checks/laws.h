#pragma once

#include "audit.h"
#include "core/random.h"
#include "host/resolve.h"

namespace baize {

/// A broken law, and an input that breaks it.
struct Counterexample {
    Breach breach;
    Shot shot;
    Profile profile;
};

struct LawReport {
    std::size_t events = 0;               ///< single events tried
    std::size_t shots = 0;                ///< whole shots tried
    std::vector<Counterexample> failures; ///< the first counterexample for each law that was broken

    /// Returns null if the law was kept.
    [[nodiscard]] const Counterexample *failureOf(Law law) const;
};

struct LawOptions {
    std::size_t events = 400; ///< for each role and dimension
    std::size_t shots = 40;
    std::uint64_t seed = 1;
    std::function<void()> trialBegins = [] {};
};

/// The laws that are asked of models of this kind. A slope or a nap has a direction, so a cloth owes no symmetry.
[[nodiscard]] std::vector<Law> lawsFor(std::string_view kind);

/// Draws random values from the model's ranges, their ends included.
[[nodiscard]] ParameterValues randomParameters(const ModelInfo &model, Random &random);

/// Tries a model, with its default parameters and with random ones, in each role that it can fill in each of
/// `surroundings` whose dimensions it supports.
[[nodiscard]] Result<LawReport> checkLaws(const ModelInfo &model, const Catalog &catalog,
                                          std::span<const Profile> surroundings, const LawOptions &options = {});

} // namespace baize
