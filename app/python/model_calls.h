#pragma once

// How the engine calls a model that is written in Python, from any thread, and how its exception gets back.
//
// Between a model and whoever started the work lie threads, and code that passes on only an error's words. So the
// exception is kept here, and the words carry its number.

#include "binding.h"

namespace baize::sdk {

/// One piece of work that may call models. It is made and destroyed with the GIL held, and so are its functions called.
class ModelCalls {
public:
    ModelCalls();
    ModelCalls(const ModelCalls &) = delete;
    ModelCalls &operator=(const ModelCalls &) = delete;
    /// Forgets the exceptions that no work can still ask for.
    ~ModelCalls();

    /// If a model's exception caused the error, it makes that Python's current exception, and returns true.
    [[nodiscard]] static bool raiseCauseOf(const Error &error);

    /// Raises KeyboardInterrupt in the models that other threads are running, so that Ctrl-C stops even an endless
    /// loop. While other work is under way it does nothing, since those models might be serving that.
    static void interrupt();

private:
    std::optional<std::uint64_t> m_firstNumber; ///< empty for work that a model itself has started
};

/// `answer(id, method, numbers, feature)` runs a model. It takes and returns numbers as the bytes of doubles.
void answerModelsWith(py::function answer);

/// Calls that function, with or without the GIL. Throws std::runtime_error unless `result` is filled.
void askPython(const std::string &id, const char *method, std::span<const double> numbers, std::string_view feature,
               std::span<double> result);

} // namespace baize::sdk
