#include "matches.h"

#include "gil.h"

namespace baize::sdk {

/// No match changes once Python has it, so threads need no lock.
void bindMatches(py::module_ module)
{
    using Seed = std::optional<std::uint32_t>;

    module.def("rack", &Shot::rack);
    py::class_<MatchOptions>(module, "Options")
        .def(py::init<std::string, std::string, std::optional<int>, std::uint32_t, std::string, Physics>());
    py::class_<Match> matches(module, "Match");
    py::class_<Position>(module, "Position")
        .def(py::init<const Match &>())
        .def(py::init([](const Shot &shot, std::size_t turn, std::string hand, std::optional<std::array<int, 2>> points,
                         std::string on, bool isBreak) {
            return Position(shot, {turn, std::move(hand), points, std::move(on), isBreak});
        }));
    matches.def(py::init<const MatchOptions &>())
        .def(py::init<const MatchOptions &, const Position &>())
        .def_static("from_json", &Match::fromJson)
        .def_static("load", [](const std::string &file,
                               const std::optional<Physics> &physics) { return Match::load(file, physics); })
        .def("after",
             [](Match match, const std::string &action) {
                 interruptibly(0, [&](const Control &control) { match.act(action, control); });
                 return match;
             })
        .def("after_computer",
             [](Match match, const std::string &level, Seed seed, bool isExact, int threads) {
                 interruptibly(threads,
                               [&](const Control &control) { match.letComputerAct(level, {seed, isExact}, control); });
                 return match;
             })
        .def("suggest",
             [](const Match &match, const std::string &level, Seed seed, bool isExact, int threads) {
                 return interruptibly(
                     threads, [&](const Control &control) { return match.suggest(level, {seed, isExact}, control); });
             })
        .def("state_json", &Match::stateJson)
        .def("shot", &Match::shot)
        .def("last_replay", &Match::lastReplay)
        .def("physics", &Match::physics)
        .def("review_json",
             [](const Match &match, int threads) {
                 return interruptibly(threads, [&](const Control &control) { return match.review(control).toJson(); });
             })
        .def("to_json", &Match::toJson)
        .def("save", &save<Match>);
    bindEnvironments(module);
}

} // namespace baize::sdk
