"""Timber things planted in the ground: a lantern, a fence, a banner and a rack of arms."""

from kits.camp.colours import (
    CANVAS,
    CLOTH,
    DARK_WOOD,
    FLAME_CORE,
    GOLD,
    GRASS,
    IRON,
    STEEL,
    STONE,
    WOOD,
)
from kits.camp.plants import tuft
from kits.forms import band, beam, hoop, placed
from kits.piece import MODULE, Light, Piece, block, post
from toolkit.geometry import Shape, Vec3
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, extrude, lathe, rock, sphere, tapered_box, tube


def _footing(model: Model) -> None:
    for index in range(4):
        stone = rock(0.34, 0.3 - index * 0.03, 0.3, index, 11).on(0, -0.04, 0.19)
        model.add(stone.turn(y=index * 90 + 20), STONE, shade=(0, 0.8))


def lantern() -> Model:
    """Centred on its flame."""
    model = Model()
    model.add(tapered_box((0.26, 0.26), (0.36, 0.36), 0.4, 0), FLAME_CORE, shade=(0.5, 0))
    model.add(tapered_box((0.36, 0.36), (0.08, 0.08), 0.15, 0).on(0, 0.2, 0), IRON)
    model.add(box(0.32, 0.06, 0.32).at(0, -0.22, 0), IRON)
    model.add(tube([(0.135, -0.2, 0.135), (0.18, 0.21, 0.18)], 0.022, 4).around(4), IRON)
    model.add(tube([(0, 0.3, 0), (0, 0.55, 0)], 0.025, 4), IRON)
    return model


def lantern_post() -> Piece:
    model = Model()
    _footing(model)
    model.add(tapered_box((0.22, 0.22), (0.17, 0.17), 2.75).on(0, 0, 0), DARK_WOOD, shade=(0.2, 1))
    model.add(box(0.13, 0.15, 1.05).at(0, 2.55, 0.32), WOOD, shade=(0.4, 0.9))
    model.add(beam((0, 2.08, 0.04), (0, 2.52, 0.4), 0.09, 0.09), WOOD, shade=(0.2, 0.7))
    model.add(band(0.12, 1.2, 0.12, 4), IRON)
    model.include(lantern(), placed(0, 1.98, 0.7))
    # The light hangs clear of the lantern, which would otherwise shadow it.
    return Piece(model, [post(0.22, 2.7)], [Light((0, 1.6, 0.8), (255, 176, 96), 7.0, 4.5)])


def fence() -> Piece:
    """Runs along X."""
    model = Model()
    for x, height, lean in ((-1.85, 1.2, 3), (0, 1.1, -4), (1.85, 1.24, -2)):
        stake = lathe([(0.13, -0.03), (0.12, height - 0.12), (0.05, height)], 6)
        model.add(stake.turn(z=lean).at(x, 0, 0), DARK_WOOD, shade=(0.2, 1.1))
        model.add(band(0.125, 0.85, 0.1, 6).turn(z=lean).at(x, 0, 0), CANVAS, shade=(0, 0.5))
    rails = (
        (-2, 0.88, 0.1, 0.8, 0.11),
        (-0.1, 0.82, 2, 0.9, -0.11),
        (-2, 0.4, 0.1, 0.45, 0.11),
        (-0.1, 0.46, 2, 0.36, -0.11),
    )
    for left, start, right, end, z in rails:
        model.add(
            beam((left, start, z), (right, end, z), 0.09, 0.18), WOOD, shade=(start - 0.3, start)
        )
    model.add(tuft(0.36, 1).at(0.12, 0, 0.1) + tuft(0.3, 2).at(-1.7, 0, -0.1), GRASS)
    return Piece(model, [block(MODULE, 1.2, 0.35)])


def garland() -> Piece:
    """Little lamps strung 4 m along X, from a pole at one end to the next garland's."""
    model = Model()
    model.add(cylinder(0.06, 2.1, 5, bevel=0).on(2, 0, 0), DARK_WOOD)
    cord = [(step / 2, 1.5 + (step / 4) ** 2 * 0.5, 0.0) for step in range(-4, 5)]
    model.add(tube(cord, 0.02, 3), IRON)
    for index, (x, y, z) in enumerate(cord[1:-1]):
        if index % 2:
            model.add(sphere(0.1, 6, 4).at(x, y - 0.11, z), FLAME_CORE, shade=(0, 0.5))
        else:
            pennant = extrude([(-0.15, 0), (0, -0.4), (0.15, 0)], 0.02, 0)
            model.add(pennant.turn(x=30).at(x, y, z), CLOTH if index % 4 else CANVAS)
    return Piece(model)


def _billow(x: float, y: float, z: float) -> Vec3:
    """Blown out from the pole, so the cloth shows to a high camera."""
    return x, y, z + 0.1 + 0.1 * (3.0 - y) ** 2


def banner() -> Piece:
    model = Model()
    _footing(model)
    model.add(cylinder(0.08, 3.25, 6, top=0.06).on(0, 0, 0), DARK_WOOD)
    model.add(lathe([(0.04, 3.2), (0.12, 3.34), (0, 3.65)], 4), GOLD)
    model.add(tube([(-0.65, 3.02, 0.09), (0.65, 3.02, 0.09)], 0.05), WOOD)
    model.add(sphere(0.08, 6, 4).at(0.67, 3.02, 0.09).paired(), GOLD)
    for top, bottom in ((3.0, 2.6), (2.6, 2.2), (2.2, 1.8)):
        strip = box(1.0, top - bottom, 0.03, 0).at(0, (top + bottom) / 2, 0)
        model.add(strip.warp(_billow), CLOTH, shade=lambda _, y, __: (y - 1) / 2)
        hem = box(0.07, top - bottom, 0.05, 0).at(0.5, (top + bottom) / 2, 0)
        model.add(hem.paired().warp(_billow), GOLD, shade=(0.6, 0.6))
    tail = extrude([(0, 1.8), (0.53, 1.3), (0.53, 1.8)], 0.03, 0)
    model.add(tail.paired().warp(_billow), CLOTH, shade=(0.15, 0.4))
    emblem = hoop(0.2, 0.29, 0.07, 10).turn(x=90) + extrude(
        [(0, -0.46), (0.09, 0), (0, 0.46), (-0.09, 0)], 0.08, 0
    )
    model.add(emblem.at(0, 2.36, 0).warp(_billow), GOLD, shade=(0.5, 1))
    return Piece(model, [post(0.22, 3.0)])


def _arm(head: Shape, haft: float) -> Model:
    model = Model()
    model.add(tube([(0, 0, 0), (0, haft, 0)], 0.035, 5), WOOD)
    model.add(head.at(0, haft, 0), STEEL)
    return model


def _sword() -> Model:
    model = Model()
    model.add(lathe([(0, 0), (0.11, 0.2), (0.12, 1.05)], 4).turn(y=45).scale(1, 1, 0.3), STEEL)
    model.add(box(0.38, 0.07, 0.08).at(0, 1.07, 0) + sphere(0.06, 6, 4).at(0, 1.4, 0), GOLD)
    model.add(tube([(0, 1.1, 0), (0, 1.38, 0)], 0.035, 5), DARK_WOOD)
    return model


def weapon_rack() -> Piece:
    model = Model()
    for z in (-0.42, 0.42):
        model.add(beam((0.95, 0, z), (0.95, 1.35, -z * 0.15), 0.12, 0.12).paired(), DARK_WOOD)
    model.add(box(2.2, 0.13, 0.13).at(0, 1.12, 0), WOOD, shade=(0.5, 1))
    model.add(box(2.0, 0.12, 0.3).on(0, 0.05, 0.3), WOOD, shade=(0.1, 0.6))
    spear = lathe([(0.03, -0.05), (0.13, 0.12), (0, 0.5)], 4).turn(y=45).scale(1, 1, 0.35)
    bit = extrude(
        [
            (0, -0.1),
            (0.12, -0.1),
            (0.27, 0.02),
            (0.32, -0.2),
            (0.27, -0.42),
            (0.12, -0.28),
            (0, -0.28),
        ],
        0.06,
        0,
    )
    arms = (_arm(spear, 1.6), _sword(), _arm(bit.paired(), 1.55), _sword())
    for x, arm in zip((-0.7, -0.3, 0.2, 0.68), arms, strict=True):
        model.include(arm, placed(x, 0.14, 0.36, lean=-14))
    shield = Model()
    shield.add(cone(0.38, 0.08, 10).on(0, 0, 0), CLOTH, shade=(0.6, 1))
    shield.add(hoop(0.35, 0.42, 0.07, 10), IRON)
    shield.add(sphere(0.11, 6, 4).at(0, 0.04, 0), GOLD)
    model.include(shield, placed(-0.55, 0.4, 0.6, lean=66))
    model.include(shield, placed(0.35, 0.75, -0.2, lean=-68))
    return Piece(model, [block(2.1, 1.4, 0.95, z=0.05)])


PIECES = (lantern_post, fence, garland, banner, weapon_rack)
