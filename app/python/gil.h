#pragma once

#include "binding.h"
#include "model_calls.h"

#include <unistd.h>

namespace baize::sdk {

/// Lets other Python threads run while it lives.
class Unlocked {
public:
    Unlocked() = default;
    Unlocked(const Unlocked &) = delete;
    Unlocked &operator=(const Unlocked &) = delete;
    ~Unlocked() { lock(); }

    /// Whether a signal's handler has raised an exception, as Ctrl-C's does.
    [[nodiscard]] bool isInterrupted()
    {
        lock();
        const bool hasRaised = PyErr_CheckSignals() != 0;
        if (hasRaised)
            ModelCalls::interrupt();
        m_thread = PyEval_SaveThread();
        return hasRaised;
    }

private:
    void lock()
    {
        try {
            PyEval_RestoreThread(m_thread);
        } catch (...) {
            // Python is exiting, and would end this daemon thread by unwinding it, which aborts in a destructor.
            for (;;)
                pause();
        }
    }

    PyThreadState *m_thread = PyEval_SaveThread();
};

/// Runs `work(control)` with the GIL released, and raises what a signal's handler or a Python model does.
template <class Work> auto interruptibly(int threads, const Work &work)
{
    const ModelCalls calls;
    try {
        Unlocked unlocked;
        return work(Control{threads, [&] { return unlocked.isInterrupted(); }});
    } catch (const Error &error) {
        if (PyErr_Occurred() || ModelCalls::raiseCauseOf(error))
            throw py::error_already_set();
        throw;
    }
}

} // namespace baize::sdk
