#pragma once

#include <baize/physics/export.h>

// The busiest code is compiled twice: for any processor, and for an x86-64 with AVX2, which takes a sixth fewer
// instructions. Fused multiply-add is left out, so both round alike and give the same bits.
namespace baize {

/// Whether this processor has AVX2. BAIZE_PLAIN_PROCESSOR in the environment makes it false.
extern BAIZE_EXPORT const bool usesAvx2;

#ifdef __x86_64__
template <class Work> [[gnu::target("avx2,bmi,bmi2"), gnu::flatten, gnu::noinline]] auto withAvx2(const Work &work)
{
    return work();
}
#endif

/// Returns `work()`, in the form that suits this processor. All that it calls is compiled into it, apart from
/// functions that are marked noinline.
template <class Work> auto quickly(const Work &work)
{
#ifdef __x86_64__
    if (usesAvx2)
        return withAvx2(work);
#endif
    return work();
}

} // namespace baize
