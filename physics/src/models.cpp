#include <baize/physics/models.h>

namespace baize {

Model::~Model() = default;

ContactLaw BallBallModel::law(const Ball &first, const Ball &second, const BallContact &contact) const
{
    return {contact.constants.ballRestitution, frictionBetween(first, second, contact)};
}

} // namespace baize
