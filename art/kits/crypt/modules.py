"""Walls and high ground on the 4 m grid, from the same parts as a chamber's."""

import random
from collections.abc import Callable

from kits.baking import sheet
from kits.crypt.colours import BRONZE, DARK_STONE, IRON, PAVING, ROOF, STONE
from kits.crypt.parts import candle_clump, candlelight, skull, upright
from kits.crypt.walls import banner, shelves, shrine
from kits.forms import beam, paver, placed, plaque, polar, rectangle
from kits.modular import BLOCK, HALF, RISE, STEPS, as_post, as_wall, face_out, under_slope
from kits.paving import lay, slabs
from kits.piece import MODULE, Piece
from toolkit.model import Model
from toolkit.shapes import box, cone, lathe, rock

_FACE = 0.3


def _bricks(rows: int, rng: random.Random) -> Model:
    model = Model()
    model.add(upright(-HALF, HALF, 0, rows * 0.45, 0), ROOF, shade=(0, 0.4))
    for row in range(rows):
        joints = (-2, -1.5, -0.5, 0.5, 1.5, 2) if row % 2 else (-2, -1, 0, 1, 2)
        for left, right in zip(joints, joints[1:], strict=False):
            tone = 0.2 + row * 0.1 + rng.uniform(0, 0.22)
            brick = upright(left + 0.02, right - 0.02, row * 0.45, row * 0.45 + 0.41, 0.02)
            model.add(brick, STONE, shade=(tone - 0.1, tone))
    return model


def _wall(rows: int, seed: int, dress: Callable[[Model], None] | None = None) -> Model:
    model, rng, top = Model(), random.Random(seed), rows * 0.45
    model.add(box(MODULE - 0.02, top, _FACE * 2 - 0.02, 0).on(0, 0, 0), ROOF, shade=(0, 0.4))
    front = _bricks(rows, rng)
    if dress:
        dress(front)
    face_out(model, front, _FACE, 0)
    face_out(model, _bricks(rows, rng), _FACE, 180)
    for x in (-1.5, -0.5, 0.5, 1.5):
        coping = paver(rectangle(x, 0, 1, 0.86), top - 0.02, top + rng.uniform(0.16, 0.25), 0.07)
        model.add(coping, STONE, shade=(0, rng.uniform(0.3, 0.55)))
    return model


def _buttressed(model: Model) -> None:
    model.add(plaque(0, 0.9, 0.7, 1.8, 0.18), STONE, shade=(0.1, 0.75))
    model.add(plaque(0, 0.22, 0.9, 0.44, 0.2), STONE, shade=(0.1, 0.5))


def _shallow_shrine(model: Model) -> None:
    niche = Model()
    shrine(niche)
    model.include(niche, lambda shape: shape.scale(1, 1, 0.6))


def wall_plain() -> Piece:
    return as_wall(_wall(4, 1, _buttressed))


def wall_shrine() -> Piece:
    return as_wall(_wall(4, 2, _shallow_shrine), candlelight((0, 1.2, 1.1), 8))


def wall_shelves() -> Piece:
    return as_wall(_wall(4, 3, shelves))


def wall_banner() -> Piece:
    return as_wall(_wall(4, 4, banner))


def wall_low() -> Piece:
    return as_wall(_wall(2, 5))


def wall_low_candles() -> Piece:
    model = _wall(2, 6)
    tips = Model()
    candle_clump(tips, (0, 0, 0), 4, 1)
    model.include(tips, placed(0.4, 1.1, 0, size=0.7))
    return as_wall(model, candlelight((0.4, 1.5, 0.8), 4))


def post() -> Piece:
    model = Model()
    shaft = [(0.92, 0), (0.9, 0.35), (0.76, 0.5), (0.76, 1.9), (0.92, 1.98), (0.88, 2.16)]
    model.add(lathe(shaft, 4, caps=False), STONE, shade=(0.1, 0.75))
    model.add(lathe([(0.88, 2.16), (0, 2.5)], 4, caps=False), STONE, shade=(0.45, 0.75))
    model.add(plaque(0, 1.2, 0.5, 1.0, 0.02).at(0, 0, 0.537).around(4), DARK_STONE)
    return as_post(model)


def _retaining(rng: random.Random) -> Model:
    model = _bricks(3, rng)
    for x in (-1.5, -0.5, 0.5, 1.5):
        model.add(plaque(x, 1.39, 1, 0.2, 0.12), STONE, shade=(0.4, rng.uniform(0.6, 0.8)))
    return model


def terrace() -> Piece:
    model, top, rng = Model(), Model(), random.Random(6)
    top.add(sheet(rectangle(0, 0, MODULE, MODULE), -0.05), ROOF, shade=(0.2, 0.2))
    for outline in slabs(rng):
        lay(top, outline, PAVING, rng.uniform(0.35, 0.9), rng)
    model.include(top, placed(0, RISE, 0))
    face_out(model, _retaining(rng), HALF - 0.02, 0, 90, 180, 270)
    return Piece(model, BLOCK)


def ramp() -> Piece:
    model, rng = Model(), random.Random(7)
    for step in range(8):
        top, joint = RISE * (step + 0.8) / 8, rng.uniform(0.2, 0.9) * (-1) ** step
        for left, right in ((-1.9, joint), (joint, 1.9)):
            outline = rectangle((left + right) / 2, step / 2 - 1.75, right - left - 0.02, 0.52)
            tone = 0.45 + step * 0.03 + rng.uniform(0, 0.2)
            model.add(paver(outline, top - 0.3, top, 0.03), PAVING, shade=(tone - 1, tone))
    under_slope(model, _retaining(rng))
    kerb = beam((1.86, 0.02, -2), (1.86, RISE - 0.04, 2), 0.3, 0.26)
    model.add(kerb.paired(), STONE, shade=(0.3, 0.7))
    return Piece(model, STEPS)


def gate() -> Piece:
    model = Model()
    for y in (0.3, 1.6):
        model.add(box(MODULE, 0.14, 0.16, 0).at(0, y, 0), IRON, shade=(0.6, 1))
    for step in range(10):
        model.add(box(0.09, 1.95, 0.09, 0).on(step * 0.4 - 1.8, 0, 0), IRON, shade=(0.4, 1))
        model.add(cone(0.12, 0.3, 4).on(step * 0.4 - 1.8, 1.95, 0), BRONZE)
    face_out(model, _boss(), 0.05, 0, 180)
    return Piece(model)


def _boss() -> Model:
    model = Model()
    model.add(plaque(0, 0, 0.7, 0.7).turn(z=45).at(0, 1.0, 0), BRONZE)
    model.include(skull(), placed(0, 0.8, 0.1))
    return model


def rubble() -> Piece:
    model, rng = Model(), random.Random(3)
    for index in range(6):
        (x, z), size = polar(0.32 * index**0.7, index * 137.5), 0.55 - index * 0.06
        chip = rock(size, size * 0.5, size * 0.8, index, 9).turn(y=rng.uniform(0, 180))
        model.add(chip.on(x, -0.04, z), STONE, shade=(0.1, 0.7))
    return Piece(model)


def skulls() -> Piece:
    model = Model()
    for x, z, turn in ((0, 0, 170), (0.42, 0.2, 230), (-0.3, 0.4, 110)):
        model.include(skull(), placed(x, 0, z, turn=turn, size=0.9))
    return Piece(model)


PIECES = (
    *(wall_plain, wall_shrine, wall_shelves, wall_banner, wall_low, wall_low_candles, post),
    *(terrace, ramp, gate, rubble, skulls),
)
