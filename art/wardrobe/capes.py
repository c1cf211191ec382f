"""A cape for each body. All are mostly teal, and each has a cut of its own."""

import math
from collections.abc import Callable

from figures.forms import Surface, gown, lining, patch, spread
from figures.hero_colours import GOLD, LINEN, LINING, NIGHT, SCARF, STARLIGHT, TEAL
from figures.parts import dress, polar
from toolkit.model import Model
from toolkit.palette import Swatch
from wardrobe.forms import applique, strip

_NAPE = (1.2, 0.2, 0.1, -0.18)
_BLADES = (1.0, 0.33, 0.1, -0.31)
_LOZENGE = ((0, 1), (1, 0), (0, -1), (-1, 0))


def _cut(cloth: Surface, length: Callable[[float], float]) -> Surface:
    """The cloth, cut to a share of its length that varies across it."""
    return lambda across, down: cloth(across, down * length(across))


def _hang(model: Model, cape: Surface, columns: int, hem: Swatch, border: float) -> None:
    downs = spread(0, border, 5)
    model.add(patch(cape, columns, downs), TEAL, bone="cape", smooth=True, shade=(0.15, 1))
    model.add(strip(cape, columns, border), hem, bone="cape", smooth=True, shade=(0.5, 1))
    dress(model, "cape", (lining(patch(cape, columns, (*downs[::2], 1)), 0.025), LINING))


def add_half_cape(model: Model) -> None:
    """Short, wide and round."""
    cloth = gown((_NAPE, (1.02, 0.36, 0.1, -0.33), (0.64, 0.5, 0.1, -0.46)), 4, 0.13, arc=76)
    _hang(model, _cut(cloth, lambda across: 1 - 0.3 * across**2), 24, LINEN, 0.88)


def add_swallow_tails(model: Model) -> None:
    rows = (_NAPE, _BLADES, (0.68, 0.38, 0.1, -0.39), (0.28, 0.5, 0.1, -0.52))
    cloth = gown(rows, 8, 0.06, arc=72)

    def length(across: float) -> float:
        aside = abs(across)
        return min(0.55 + 0.45 * aside / 0.625, 1 - 0.8 * (aside - 0.625))

    _hang(model, _cut(cloth, length), 16, SCARF, 0.92)


def add_banner(model: Model) -> None:
    """Broad, smooth and square, with a device."""
    rows = ((1.2, 0.27, 0.1, -0.2), (1.0, 0.4, 0.1, -0.33), (0.7, 0.47, 0.1, -0.4))
    cape = gown((*rows, (0.33, 0.55, 0.1, -0.46)), 2, 0.03, arc=66)
    _hang(model, cape, 12, GOLD, 0.9)
    dress(model, "cape", (applique(cape, (0, 0.62), (0.26, 0.17), _LOZENGE, 0.022), GOLD))


def add_night_sky(model: Model) -> None:
    """Spread like a wing, and hung with stars."""
    rows = (_NAPE, (1.0, 0.37, 0.1, -0.32), (0.73, 0.48, 0.1, -0.41), (0.39, 0.62, 0.1, -0.5))
    cloth = gown(rows, 0, 0, arc=80)
    cape = _cut(cloth, lambda across: 1 - 0.17 * abs(math.sin(2 * math.pi * across)))
    _hang(model, cape, 16, STARLIGHT, 0.88)
    star = [polar(0.36 if index % 2 else 1, 45 * index) for index in range(8)]
    for across, down, size in ((0, 0.62, 1), (-0.5, 0.64, 0.75), (0.5, 0.64, 0.75)):
        for colour, grown, lift in ((NIGHT, 1.35, 0.014), (STARLIGHT, 1, 0.024)):
            spans = 0.2 * size * grown, 0.14 * size * grown
            dress(model, "cape", (applique(cloth, (across, down), spans, star, lift), colour))
