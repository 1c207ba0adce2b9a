#include "model_calls.h"

#include <cxxabi.h>
#include <unistd.h>

#include <cstring>
#include <set>

namespace baize::sdk {
namespace {

constexpr std::string_view numberMark = "[exception ";

/// The GIL guards all of it.
struct Calls {
    py::function answer;
    std::map<std::uint64_t, py::object> exceptions; ///< by number
    std::uint64_t nextNumber = 0;
    std::multiset<std::uint64_t> works;   ///< `nextNumber` as it was when each piece of work under way began
    std::multiset<unsigned long> threads; ///< those that are in a model
    bool isInterrupted = false;
};

Calls &calls()
{
    static auto *all = new Calls; // never destroyed, since Python has gone by then
    return *all;
}

/// Takes Python's current exception, and returns the words that stand for it.
std::string keepException()
{
    PyObject *type = nullptr;
    PyObject *exception = nullptr;
    PyObject *traceback = nullptr;
    PyErr_Fetch(&type, &exception, &traceback);
    PyErr_NormalizeException(&type, &exception, &traceback);
    if (traceback)
        PyException_SetTraceback(exception, traceback);
    Py_XDECREF(type);
    Py_XDECREF(traceback);
    const std::uint64_t number = calls().nextNumber++;
    calls().exceptions.emplace(number, py::reinterpret_steal<py::object>(exception));
    return std::string(numberMark) + std::to_string(number) + "] " + Py_TYPE(exception)->tp_name;
}

/// Returns the words for what went wrong, or none. An exiting Python may unwind this thread from within the model,
/// without the GIL, so no Python object here has a destructor.
std::string askWithGil(const std::string &id, const char *method, std::span<const std::byte> numbers,
                       const std::string &feature, std::span<std::byte> result)
{
    if (calls().isInterrupted)
        return "it was interrupted";
    const auto thread = calls().threads.insert(PyThread_get_thread_ident());
    PyObject *bytes = PyBytes_FromStringAndSize(reinterpret_cast<const char *>(numbers.data()), std::ssize(numbers));
    PyObject *answer = PyObject_CallFunction(calls().answer.ptr(), "ssNs", id.c_str(), method, bytes, feature.c_str());
    calls().threads.erase(thread);
    if (!answer)
        return keepException();
    const bool fits = PyBytes_Check(answer) && PyBytes_Size(answer) == std::ssize(result);
    if (fits)
        std::memcpy(result.data(), PyBytes_AsString(answer), result.size());
    Py_DECREF(answer);
    return fits ? "" : "its answer has the wrong size";
}

} // namespace

ModelCalls::ModelCalls()
{
    if (calls().threads.contains(PyThread_get_thread_ident()))
        return;
    m_firstNumber = calls().nextNumber;
    calls().works.insert(*m_firstNumber);
    calls().isInterrupted = false;
}

ModelCalls::~ModelCalls()
{
    if (!m_firstNumber)
        return;
    Calls &all = calls();
    all.works.erase(all.works.find(*m_firstNumber));
    all.isInterrupted = false;
    // Each is out of the map before it is released, since that can run any Python.
    while (!all.exceptions.empty() && (all.works.empty() || all.exceptions.begin()->first < *all.works.begin()))
        std::ignore = all.exceptions.extract(all.exceptions.begin());
}

bool ModelCalls::raiseCauseOf(const Error &error)
{
    const std::string_view words = error.what();
    const std::size_t mark = words.rfind(numberMark);
    if (mark == std::string_view::npos || error.kind() != Error::Kind::ModelFailed)
        return false;
    auto kept = calls().exceptions.extract(std::strtoull(error.what() + mark + numberMark.size(), nullptr, 10));
    if (!kept)
        return false;
    PyObject *exception = kept.mapped().release().ptr();
    PyErr_Restore(PyObject_Type(exception), exception, PyException_GetTraceback(exception));
    return true;
}

void ModelCalls::interrupt()
{
    if (calls().works.size() != 1)
        return;
    // Work that a model has started leaves the flag alone, since the model may catch the interrupt and go on.
    const unsigned long own = PyThread_get_thread_ident();
    calls().isInterrupted = !calls().threads.contains(own);
    for (const unsigned long thread : calls().threads) {
        if (thread != own)
            PyThreadState_SetAsyncExc(thread, PyExc_KeyboardInterrupt);
    }
}

void answerModelsWith(py::function answer)
{
    calls().answer = std::move(answer);
}

void askPython(const std::string &id, const char *method, std::span<const double> numbers, std::string_view feature,
               std::span<double> result)
{
    if (Py_IsInitialized() == 0)
        throw std::runtime_error("Python is exiting");
    std::string fault;
    try {
        const PyGILState_STATE before = PyGILState_Ensure();
        fault = askWithGil(id, method, std::as_bytes(numbers), std::string(feature), std::as_writable_bytes(result));
        PyGILState_Release(before);
    } catch (const abi::__forced_unwind &) {
        // Python is exiting, and would end this thread by unwinding it, which the engine's handlers do not allow.
        for (;;)
            pause();
    }
    if (!fault.empty())
        throw std::runtime_error(fault);
}

} // namespace baize::sdk
