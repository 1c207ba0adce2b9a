#include <baize/physics/processor.h>

#include <cstdlib>

namespace baize {

const bool usesAvx2 = [] {
#ifdef __x86_64__
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2")
           && !std::getenv("BAIZE_PLAIN_PROCESSOR");
#else
    return false;
#endif
}();

} // namespace baize
