// Lawful, unless the variable UNRULY says what it should do and when: "crash on load", "hang in a shot" and so on.

#include <baize/plugin/model.h>

#include <csignal>
#include <thread>

namespace {

using namespace baize;

bool misbehave(const std::string &when) noexcept
{
    const char *set = std::getenv("UNRULY"); // NOLINT(concurrency-mt-unsafe)
    const std::string order = set ? set : "";
    if (order == "crash " + when)
        std::raise(SIGSEGV);
    if (order == "exit " + when)
        std::_Exit(0);
    while (order == "hang " + when)
        std::this_thread::sleep_for(std::chrono::hours(1));
    return false;
}

[[maybe_unused]] const bool loaded = misbehave("on load");

struct Unruly : CushionModel {
    Unruly() { misbehave("at its start"); }

    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        misbehave("in a shot");
        return rigidRebound(ball, contact.normal, {0.8, 0});
    }
};

} // namespace

BAIZE_MODEL(Unruly)
