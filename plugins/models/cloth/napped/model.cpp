#include "common/bed.h"

namespace baize {
namespace {

class Napped final : public BedCloth {
public:
    explicit Napped(const Parameters &parameters)
        : BedCloth(parameters)
    {
        m_bed.napPull = parameters.number("pull");
        m_bed.napTurn = parameters.number("turn");
    }
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::Napped)
