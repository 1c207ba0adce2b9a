#pragma once

#include "fixtures.h"
#include "play/match_controller.h"
#include "text/rulings.h"

namespace baize::test {

/// How far a rack's gaps and angle may move a ball that is two rows from the one on the spot.
constexpr double rackSlack = 0.003; // m

/// One thing that happens in a scripted shot. Each comes a tenth of a second after the last, unless `together`.
struct Beat {
    Fact::Kind kind;
    std::string ball; ///< empty for the striker's cue ball
    std::string other = {};
    std::size_t pocket = 0;
    bool isTogether = false;
};

Beat hit(const std::string &ball);
Beat knock(const std::string &ball, const std::string &other);
Beat rail(const std::string &ball = {});
Beat pot(const std::string &ball, std::size_t pocket = 0);
Beat eject(const std::string &ball);
Beat cross(const std::string &ball = {});
Beat together(Beat beat);

/// A match between "Player 1" and "Player 2", whose shots are scripted or simulated. Balls are named by id.
class Bout {
public:
    explicit Bout(std::string_view game, int raceTo = 3, std::uint64_t seed = 1);

    /// Begins again, under these house rules.
    Bout &under(const HouseRules &rules);

    /// Skips the break, and leaves up only these balls and the cue ball, well apart.
    Bout &withOnly(const std::vector<std::string> &ids);
    Bout &afterTheBreak();
    Bout &put(const std::string &id, double x, double y);
    Bout &calling(const std::string &id, std::optional<std::size_t> pocket = {});
    Bout &declaring();

    const Verdict &play(const std::vector<Beat> &beats);
    const Verdict &strike(const Stroke &stroke);

    /// The one option whose text has these words. Throws when there is none.
    const Verdict &choose(std::string_view words);
    [[nodiscard]] QStringList options() const;

    [[nodiscard]] Rack &rack() { return standing.verdict.rack; }
    [[nodiscard]] Turn turn() const { return turnIn(setup, standing.rack()); }
    [[nodiscard]] std::size_t ball(const std::string &id) const;
    [[nodiscard]] bool isUp(const std::string &id) const { return standing.rack().layout.isUp(ball(id)); }
    [[nodiscard]] bool isAt(const std::string &id, const Vec3 &point, double tolerance = 1e-9) const;
    [[nodiscard]] const TableGeometry &table() const { return standing.rack().layout.table.geometry(); }
    [[nodiscard]] MatchHistory file() const { return MatchHistory::from(setup, standing); }

    MatchSetup setup;
    Standing standing;

private:
    Call m_call;
};

/// Its ruling, as the players of a Bout read it.
std::string wordsOf(const Verdict &verdict);

/// The Realistic preset for a pool table.
std::shared_ptr<const Physics> usualPhysics();

/// Takes one step: a placing, stroke and call that a wild player might make, or a random choice.
void playRandomly(MatchController &match, Random &random);

} // namespace baize::test
