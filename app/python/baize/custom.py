"""Models of your own, in Python. Derive a class, and give it or one of its objects as the physics or in a profile.

    class Dead(custom.CushionModel):
        def rebound(self, ball, contact):
            return motion.rigid_rebound(ball, contact.normal, restitution=0.3)

    replay = baize.simulate(shot.with_physics(Dead()))
"""

from ._law_check import Counterexample, LawReport, check_laws
from ._model_classes import (BallBallModel, BallContact, ClothModel, CushionContact, CushionModel, Leg, flag_event,
                             level_leg)

__all__ = [
    "BallBallModel", "BallContact", "ClothModel", "Counterexample", "CushionContact", "CushionModel", "LawReport",
    "Leg", "check_laws", "flag_event", "level_leg",
]

for _public in (BallBallModel, BallContact, ClothModel, Counterexample, CushionContact, CushionModel, LawReport, Leg):
    _public.__module__ = __name__
