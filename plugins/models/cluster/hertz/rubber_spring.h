#pragma once

#include "body.h"

namespace baize {

/// A cushion while an impact lasts: a linear spring, and whatever else the cushion model does to a ball.
///
/// The model is asked what it would do to the ball alone. That gives the spring's restitution, and the rest of its
/// answer is dealt out in step with the spring's push. So a ball that meets no other leaves as the model says. If
/// another ball hits this one meanwhile, the model is asked again for the part that is still to come.
class RubberSpring {
public:
    /// `contactTime` is that of an impact which loses nothing. The impact and the body must outlive the spring.
    RubberSpring(const ClusterImpact &impact, std::size_t cushion, Body &body, double contactTime);

    /// Moves the ball on through a step that begins at `time`, and returns whether it is then in the rubber.
    bool sink(double step, double time);

    /// Gives the ball the push of the present depth.
    void push(double step);

    /// The simulator turns a ball round in an instant, so by the end of this contact it would have the ball some way
    /// out from the cushion already. This is the share of that way that the ball is taken to have made up, as it
    /// leaves. A hit just before the ball is out is then like one just after.
    [[nodiscard]] Vec3 headStart() const;

    /// Takes the error of the steps out of a rebound that nothing disturbed.
    void finish();

private:
    void askModel(double time);

    const ClusterImpact &m_impact;
    std::size_t m_cushion;
    Body &m_body;
    Vec3 m_normal;
    double m_depth;       ///< negative while there is a gap
    double m_frequency;   ///< rad/s
    double m_opening = 1; ///< the share of the force that is left while the rubber recovers
    double m_exitSpeed = 0;
    double m_held = 0;         ///< how long the ball has been in the rubber
    Vec3 m_run = Vec3::Zero(); ///< and how far it has gone in that time

    // All of these are velocities and spins, as in a Body.
    Body::Speeds m_rest = Body::Speeds::Zero();     ///< what the model adds, for each unit of the spring's push
    Body::Speeds m_given = Body::Speeds::Zero();    ///< how much of that the ball has had
    Body::Speeds m_expected = Body::Speeds::Zero(); ///< the ball's, if only this spring had acted since the last answer
    Body::Speeds m_alone = Body::Speeds::Zero();    ///< the model's first answer
    double m_askedAt = -1;
    int m_answers = 0;
};

} // namespace baize
