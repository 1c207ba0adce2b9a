#include "error.h"

#include <baize/physics/simulator.h>

namespace baize {

tl::unexpected<Error> fail(Error::Code code, Message detail)
{
    return tl::unexpected(Error{code, std::move(detail)});
}

Failure::Failure(Error cause)
    : error(std::move(cause))
{
}

const char *Failure::what() const noexcept
{
    return error.detail.literal.empty() ? error.detail.phrase.text : error.detail.literal.c_str();
}

InputError::InputError(Message detail)
    : Failure({Error::Code::BadInput, std::move(detail)})
{
}

const Outcome &unlessFailed(std::reference_wrapper<const Outcome> outcome)
{
    if (outcome.get().end == End::Failed)
        throw Failure(Error{Error::Code::ModelFailed, Message::verbatim(outcome.get().error)});
    return outcome;
}

Error errorFrom(const std::exception_ptr &thrown)
{
    try {
        std::rethrow_exception(thrown);
    } catch (const Failure &failure) {
        return failure.error;
    } catch (const std::exception &error) {
        return {Error::Code::Unexpected, Message::verbatim(error.what())};
    } catch (...) {
        return {Error::Code::Unexpected, PHRASE("Errors", "an exception of an unknown kind")};
    }
}

} // namespace baize
