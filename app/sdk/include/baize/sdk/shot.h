#pragma once

#include "physics.h"

#include <baize/physics/simulator.h>

#include <optional>

namespace baize::sdk {

struct ShotData;

/// A table, named balls, physics and perhaps a stroke. It is checked as a file is, so it is always fit to simulate.
/// `physics` serves a shot that names none. A `table` is a preset's name, or JSON as a file has it. An empty one is the
/// game's largest.
class BAIZE_SDK_EXPORT Shot : public Handle<ShotData> {
public:
    using Handle::Handle;

    /// A game's opening position. The seed fixes the order of the balls and the gaps between them.
    [[nodiscard]] static Shot rack(std::string_view game, std::uint32_t seed = 1, std::string_view table = {},
                                   const Physics &physics = {});

    /// A table with only the ball `cue`.
    [[nodiscard]] static Shot cueBallAt(double x, double y, std::string_view table = "pool-9ft",
                                        const Physics &physics = {});

    /// Reads a shot, the shot of a replay, or a pooltool system.
    [[nodiscard]] static Shot fromJson(std::string_view text, const Physics &physics = {});

    /// load() reads a file's only shot, in any form that fromJson() takes. loadAll() reads every shot of a list, of
    /// JSON Lines or of a MultiSystem.
    [[nodiscard]] static Shot load(const std::filesystem::path &file, const Physics &physics = {});
    [[nodiscard]] static std::vector<Shot> loadAll(const std::filesystem::path &file, const Physics &physics = {});

    /// Sets a ball at rest there, and adds it if it is new.
    [[nodiscard]] Shot withBall(std::string_view ball, double x, double y) const;
    /// Sets or adds a ball with its centre at height `z`, from which it falls.
    [[nodiscard]] Shot withBall(std::string_view ball, double x, double y, double z) const;
    [[nodiscard]] Shot without(std::string_view ball) const;
    [[nodiscard]] Shot withPhysics(const Physics &physics) const;

    /// If no `ball` is given, the stroke is played on cueBall().
    [[nodiscard]] Shot withStroke(const Stroke &stroke, std::string_view ball = {}) const;

    // The next three functions aim the cue ball by geometry alone. They do not allow for throw, squirt, swerve or a
    // ball in the way.

    /// A positive cut sends the ball to the left.
    [[nodiscard]] double aimAt(std::string_view ball, double cut = 0) const;

    /// Returns the cut that sends the ball to a pocket. A cut of more than a right angle either way cannot be made.
    [[nodiscard]] double cutTo(std::string_view ball, std::string_view pocket) const;

    /// If no `pocket` is given, this aims for the pocket that needs the least cut.
    [[nodiscard]] double aimToPot(std::string_view ball, std::string_view pocket = {}) const;

    /// Returns the ball that the stroke is played on. With no stroke, it is the ball named `cue` or `white` in upper or
    /// lower case, or else the first ball.
    [[nodiscard]] std::string cueBall() const;

    /// Returns the balls' ids in the order of the engine's indices.
    [[nodiscard]] std::vector<std::string> ids() const;
    [[nodiscard]] const baize::Shot &engineShot() const;
    [[nodiscard]] const Resolver &resolver() const;

    /// Whether the shot came from a document that names its own preset, so that the `physics` given went unused.
    [[nodiscard]] bool cameWithPhysics() const;

    /// Lists what the shot's reader mended or found odd.
    [[nodiscard]] std::vector<std::string> warnings() const;

    [[nodiscard]] std::string toJson() const;
    [[nodiscard]] std::string toSvg() const;
    void save(const std::filesystem::path &file) const;
};

} // namespace baize::sdk
