from . import _core
from ._arguments import Table, to_name, to_seed, to_table
from ._physics import Physics, to_physics
from ._shot import Shot


def rack(game: str = "8-ball", seed: int = 1, table: Table = None, physics: Physics = None) -> Shot:
    """A game's opening position, by default on its largest table. The seed fixes the balls' order and gaps."""
    core = _core.matches.rack(to_name("game", game), to_seed(seed), to_table(table), to_physics(physics))
    return Shot._holding(core)
