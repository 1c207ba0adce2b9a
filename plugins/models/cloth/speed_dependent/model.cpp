#include "common/bed.h"

namespace baize {
namespace {

class SpeedDependent final : public BedCloth {
public:
    explicit SpeedDependent(const Parameters &parameters)
        : BedCloth(parameters)
    {
        m_bed.growth = parameters.number("growth");
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::SpeedDependent)
