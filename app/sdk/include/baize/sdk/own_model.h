#pragma once

#include "physics.h"

#include <optional>

namespace baize::sdk {

/// How a model stood to one law.
struct LawResult {
    std::string law;
    std::string breach;   ///< in words; empty if the model kept the law
    std::string shotJson; ///< a shot that shows the breach
};

/// What `baize-sim check-plugin` finds.
struct LawCheck {
    std::size_t events = 0; ///< single events tried
    std::size_t shots = 0;  ///< whole shots tried
    std::vector<LawResult> laws;
    int levelStrokes = 0; ///< firm, level strokes tried on an empty table; none unless the model works in 3D
    int lostBalls = 0;    ///< how many of them left it, which breaks no law
};

struct OwnModelData;

/// A model that your program provides itself, with no plugin. A profile can name its id for as long as this, or a copy
/// of it, lives.
class BAIZE_SDK_EXPORT OwnModel : public Handle<OwnModelData> {
public:
    OwnModel(std::string_view name, std::shared_ptr<const Model> model, std::vector<int> dimensions = {2, 3});

    /// The name, an `@` and random digits, so that a saved shot never picks up another model by mistake.
    [[nodiscard]] std::string id() const;

    /// Tries the model on random events and shots, on one thread.
    [[nodiscard]] LawCheck checkLaws(std::uint32_t seed = 1, const Control &control = {}) const;
};

} // namespace baize::sdk
