#include "common/bed.h"

namespace baize {
namespace {

class Sloped final : public BedCloth {
public:
    using BedCloth::BedCloth;
};

} // namespace
} // namespace baize

BAIZE_MODEL(baize::Sloped)
