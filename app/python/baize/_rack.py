from . import _core
from ._arguments import to_name, to_seed
from ._physics import Physics, to_physics
from ._shot import Shot


def rack(game: str = "8-ball", seed: int = 1, table: str | None = None, physics: Physics = None) -> Shot:
    """A game's opening position, by default on its largest table. The seed fixes the balls' order and gaps."""
    core = _core.matches.rack(to_name("game", game), to_seed(seed), to_name("table", table), to_physics(physics))
    return Shot._holding(core)
