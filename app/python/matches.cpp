#include "gil.h"

namespace baize::sdk {

/// No match changes once Python has it, so threads need no lock.
void bindMatches(py::module_ module)
{
    module.def("rack", &Shot::rack);
    py::class_<Match>(module, "Match")
        .def(py::init([](std::string game, std::string table, std::optional<int> race, std::uint32_t seed,
                         std::string rules, const Physics &physics) {
            return Match({std::move(game), std::move(table), race, seed, std::move(rules), physics});
        }))
        .def_static("from_json", &Match::fromJson)
        .def_static("load", [](const std::string &file,
                               const std::optional<Physics> &physics) { return Match::load(file, physics); })
        .def("after",
             [](Match match, const std::string &action) {
                 interruptibly(1, [&](const Control &control) { match.act(action, control); });
                 return match;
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
}

} // namespace baize::sdk
