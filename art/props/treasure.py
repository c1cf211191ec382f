"""What a dungeon pays: chests, shut and open, and coins."""

import random
from dataclasses import dataclass

from kits.camp.colours import GOLD, IRON, SOOT, WOOD
from kits.forms import front_stud, paver, polar, rectangle, stud
from kits.piece import Piece, block
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import Swatch, swatch
from toolkit.shapes import box, cylinder, extrude, lathe

# A little glow keeps treasure bright in the darkest domain.
_COIN = swatch("#ffe27a", "#d08a20", glow=0.45)
_GLINT = swatch("#fffbe0", "#ffd860", glow=1.0)
_RIM, _HINGE = 0.56, -0.42


@dataclass(frozen=True)
class Finish:
    boards: Swatch
    straps: Swatch
    lining: Swatch
    jewel: Swatch | None = None


_PLAIN = Finish(WOOD, IRON, SOOT)
_RICH = Finish(
    swatch("#8a54c8", "#34205c"),
    swatch("#ffd868", "#b87820", glow=0.25),
    swatch("#5c2c78", "#24122e"),
    swatch("#c0fff4", "#30c8d8", glow=1.0),
)


def _vault(radius: float, left: int, right: int, length: float) -> Shape:
    """Part of the curved lid, between two angles from upright."""
    rim = [polar(radius, angle) for angle in range(left, right + 1, 30)]
    section = [(0.0, 0.0), *rim] if right - left < 180 else rim
    return extrude(section, length, 0.015).turn(y=90).scale(1, 0.8, 1)


def _lid(finish: Finish) -> Model:
    """Its underside is at height 0."""
    lid = Model()
    for index, tone in enumerate((0.6, 0.85, 0.75, 1.0, 0.7, 0.8)):
        left = index * 30 - 90
        lid.add(_vault(0.41, left, left + 30, 1.3), finish.boards, shade=(tone - 0.4, tone))
    lid.add(_vault(0.45, -90, 90, 0.17).at(0.6, 0, 0).paired(), finish.straps, shade=(0.4, 1))
    lid.add(_vault(0.44, -90, 90, 0.2), finish.straps, shade=(0.4, 1))
    rivets = join(stud(0.04).at(0.6, 0.435, 0).turn(x=angle) for angle in (-45, -15, 15, 45))
    lid.add(rivets.scale(1, 0.8, 1).paired(), GOLD)
    lid.add(box(1.4, 0.07, 0.9, 0.02).on(0, 0, 0), finish.straps, shade=(0.3, 0.8))
    lid.add(box(1.2, 0.02, 0.7, 0).at(0, -0.005, 0), finish.boards, shade=(0.3, 0.3))
    lock = extrude([(-0.13, 0.14), (-0.13, -0.08), (0, -0.2), (0.13, -0.08), (0.13, 0.14)], 0.08)
    lid.add(lock.at(0, 0.02, 0.46), _COIN)
    lid.add(box(0.05, 0.12, 0.02, 0).at(0, 0, 0.5), finish.jewel or SOOT)
    if finish.jewel:
        gem = lathe([(0.15, 0), (0.09, 0.09), (0, 0.1)], 6, caps=False)
        lid.add(gem.at(0, 0.35, 0), finish.jewel)
        lid.add(gem.scale(0.6).at(0.6, 0.355, 0).paired(), finish.jewel)
    return lid


def chest_model(finish: Finish, *, shut: bool) -> Model:
    model = Model()
    for row, tone in enumerate((0.55, 0.8)):
        y = 0.06 + row * 0.23
        walls = box(1.3, 0.22, 0.08, 0).on(0, y, 0.37) + box(0.08, 0.22, 0.7, 0).on(0.61, y, 0)
        model.add(walls.around(2), finish.boards, shade=(tone - 0.35, tone))
    model.add(box(1.24, 0.26, 0.74, 0).on(0, 0.04, 0), finish.lining)
    rim = box(1.36, 0.07, 0.11, 0).on(0, 0.49, 0.38) + box(0.11, 0.07, 0.66, 0).on(0.625, 0.49, 0)
    model.add(rim.around(2), finish.straps, shade=(0.4, 0.9))
    model.add(paver(rectangle(0, 0, 1.38, 0.88), 0, 0.09, 0.02), finish.straps, shade=(0, 0.4))
    model.add(box(0.17, 0.57, 0.17).on(0.615, 0, 0.365).paired().around(2), finish.straps)
    model.add(join(front_stud(0.615, y, 0.45, 0.04) for y in (0.2, 0.4)).paired().around(2), GOLD)
    swing = 0 if shut else -108
    model.include(_lid(finish), lambda s: s.at(0, 0, -_HINGE).turn(x=swing).at(0, _RIM, _HINGE))
    return model


def _coin() -> Shape:
    return cylinder(0.085, 0.03, 7, bevel=0)


def _emptied(finish: Finish) -> Piece:
    model = chest_model(finish, shut=False)
    for x, z in ((-0.35, 0.1), (-0.2, -0.12), (0.32, 0.02)):
        model.add(_coin().on(x, 0.3, z), GOLD, shade=(0.3, 0.8))
    return Piece(model)


def chest() -> Piece:
    return Piece(chest_model(_PLAIN, shut=True), [block(1.4, 1.0, 0.9)])


def chest_open() -> Piece:
    return _emptied(_PLAIN)


def chest_rich() -> Piece:
    return Piece(chest_model(_RICH, shut=True), [block(1.4, 1.0, 0.9)])


def chest_rich_open() -> Piece:
    return _emptied(_RICH)


def coins() -> Piece:
    model, rng = Model(), random.Random(3)
    model.add(lathe([(0.27, 0), (0.15, 0.11), (0, 0.17)], 8, caps=False), _COIN, shade=(0, 0.5))
    for index in range(13):
        reach = 0.1 * (index + 0.2) ** 0.5
        coin = _coin().turn(x=rng.uniform(10, 40) if reach < 0.28 else 0)
        coin = coin.at(0, max(0.02, 0.2 - reach * 0.55), reach).turn(y=index * 137.5)
        model.add(coin, _GLINT if index % 5 == 0 else _COIN, shade=(0.2, rng.uniform(0.6, 1)))
    for level in range(5):
        model.add(_coin().on(0.24 + rng.uniform(0, 0.02), 0.05 + level * 0.04, -0.14), _COIN)
    return Piece(model)
