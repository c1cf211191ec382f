"""Things that hold loot."""

from kits.camp.colours import CANVAS, DARK_WOOD, GOLD, IRON, SOOT, WOOD
from kits.forms import band, front_stud, hoop, plaque, polar, stud
from kits.piece import Piece, block
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, cylinder, extrude, lathe, rock, sphere, tapered_box, tube

_ENAMEL = swatch("#5c4c9c", "#2a2450")
_HALO = swatch("#fff4c8", "#ffc458", glow=1.0)
_LEATHER = swatch("#c88848", "#6e4028")


def reliquary() -> Piece:
    """A gabled casket with light leaking from its windows."""
    model = Model()
    model.add(
        tapered_box((0.2, 0.2), (0.14, 0.14), 0.1).on(0.42, 0, 0.26).paired().around(2),
        GOLD,
        shade=(0, 0.4),
    )
    model.add(box(1.04, 0.1, 0.72).on(0, 0.08, 0), GOLD, shade=(0.2, 0.7))
    model.add(box(0.9, 0.36, 0.58, 0).on(0, 0.16, 0), _ENAMEL)
    model.add(cylinder(0.06, 0.36, 6, bevel=0).on(0.44, 0.16, 0.28).paired().around(2), GOLD)
    window = extrude([(-0.06, 0), (0.06, 0), (0.06, 0.15), (0, 0.23), (-0.06, 0.15)], 0.03, 0)
    model.add(join(window.at(x, 0.22, 0.29) for x in (-0.23, 0, 0.23)).around(2), _HALO)
    model.add(window.at(0, 0.22, 0.45).turn(y=90).paired(), _HALO)
    model.add(box(1.04, 0.07, 0.72).on(0, 0.5, 0), GOLD, shade=(0.4, 0.9))
    model.add(
        tapered_box((0.94, 0.62), (0.66, 0.08), 0.26, 0).on(0, 0.57, 0), _ENAMEL, shade=(0.4, 1)
    )
    model.add(
        tube([(0.47, 0.57, 0.31), (0.33, 0.84, 0.03)], 0.04, 4).paired().around(2),
        GOLD,
        shade=(0.5, 1),
    )
    model.add(box(0.76, 0.06, 0.1).at(0, 0.85, 0), GOLD, shade=(0.6, 1))
    model.add(sphere(0.06, 6, 4).at(0.35, 0.91, 0).paired(), GOLD)
    inlay = plaque(0, 0, 0.16, 0.16, 0.03).turn(z=45).turn(x=-46).at(0, 0.7, 0.175)
    model.add(inlay.around(2), _HALO)
    model.add(lathe([(0, 0.86), (0.09, 0.97), (0, 1.12)], 4), _HALO)
    return Piece(model)


def _vault(radius: float, left: int, right: int, length: float) -> Shape:
    """Part of the chest's curved lid, between two angles from upright."""
    rim = [polar(radius, angle) for angle in range(left, right + 1, 30)]
    section = [(0.0, 0.0), *rim] if right - left < 180 else rim
    return extrude(section, length, 0.018).turn(y=90).scale(1, 0.8, 1).at(0, 0.68, 0)


def stash() -> Piece:
    model = Model()
    for row, tone in enumerate((0.45, 0.6, 0.8)):
        model.add(
            box(1.6, 0.2, 0.96, 0.02).on(0, 0.04 + row * 0.2, 0), WOOD, shade=(tone - 0.3, tone)
        )
    for index, tone in enumerate((0.6, 0.85, 0.75, 1.0, 0.7, 0.8)):
        left = index * 30 - 90
        model.add(_vault(0.49, left, left + 30, 1.6), WOOD, shade=(tone - 0.4, tone))
    for x, width in ((0.76, 0.16), (0.33, 0.12)):
        model.add(_vault(0.54, -90, 90, width).at(x, 0, 0).paired(), IRON, shade=(0.4, 1))
        rivets = join(stud(0.04).at(x, 0.52, 0).turn(x=a) for a in (-75, -45, -15, 15, 45, 75))
        model.add(rivets.scale(1, 0.8, 1).at(0, 0.68, 0).paired(), GOLD)
    model.add(box(0.17, 0.64, 0.17).on(0.76, 0, 0.45).paired().around(2), IRON)
    model.add(box(0.12, 0.6, 1.02, 0).on(0.33, 0.02, 0).paired(), IRON, shade=(0.1, 0.7))
    model.add(
        box(1.7, 0.1, 1.08).at(0, 0.65, 0) + box(1.66, 0.1, 1.04).on(0, 0, 0),
        IRON,
        shade=(0.2, 0.8),
    )
    model.add(join(front_stud(0.76, y, 0.535, 0.04) for y in (0.2, 0.45)).paired().around(2), GOLD)
    lock = extrude([(-0.15, 0.16), (-0.15, -0.08), (0, -0.2), (0.15, -0.08), (0.15, 0.16)], 0.1)
    model.add(lock.at(0, 0.6, 0.55), GOLD)
    model.add(box(0.05, 0.14, 0.02, 0).at(0, 0.59, 0.6), SOOT)
    model.add(hoop(0.09, 0.13, 0.04, 8).turn(z=100).at(0.84, 0.4, 0).paired(), GOLD)
    return Piece(model, [block(1.7, 1.1, 1.1)])


def satchel() -> Piece:
    model = Model()
    body = lathe([(0.15, 0), (0.25, 0.07), (0.26, 0.19), (0.18, 0.31), (0.08, 0.38)], 9)
    model.add(body.jitter(0.012, 1), _LEATHER, smooth=True)
    ruff = lathe([(0.07, 0.37), (0.15, 0.5), (0.1, 0.49), (0, 0.43)], 9, caps=False)
    model.add(ruff.jitter(0.018, 2), _LEATHER, shade=(0.4, 1))
    model.add(band(0.075, 0.38, 0.045, 8), CANVAS, shade=(0.6, 1))
    cord = tube([(0, 0.38, 0.1), (0.06, 0.32, 0.2), (0.08, 0.2, 0.26)], 0.016, 4)
    model.add(cord.paired(), CANVAS, shade=(0.6, 1))
    model.add(rock(0.06, 0.07, 0.06, 1, 8).at(0.08, 0.18, 0.265).paired(), GOLD)
    model.add(
        box(0.13, 0.12, 0.03, 0.008).turn(x=-15, z=10).at(0, 0.21, 0.235).turn(y=160), DARK_WOOD
    )
    for x, y, z in ((0.27, 0, 0.15), (0.31, 0.02, 0.1), (-0.24, 0, -0.2)):
        model.add(cylinder(0.06, 0.02, 8, bevel=0).on(x, y, z), GOLD, shade=(0.5, 1))
    return Piece(model)
