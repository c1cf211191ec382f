"""Floor tiles. Each is a slab half a metre thick, whose side is the bank of a molten channel."""

import random

import numpy as np

from kits.factory.colours import BLUED, DARK_IRON, EMBER, INLAY, PAVING, PLATE, RUSTED, UNDERGLOW
from kits.forms import paver, polar, rectangle, stud
from kits.painting import Painted, ramp, smoothstep, tile_noise
from kits.piece import FLOOR, MODULE, Piece
from toolkit.geometry import Shape, Vec2, join
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import box, lathe

_JOINT = -0.04


def _square(size: float, y: float) -> Shape:
    return Shape.of([(x, y, z) for x, z in rectangle(0, 0, size, size)], [range(4)])


def _slab(*, top: bool = True) -> Model:
    model = Model()
    slab = box(MODULE, 0.5 + _JOINT, MODULE, 0).on(0, -0.5, 0)
    model.add(slab.where(lambda _, normal: abs(normal[1]) < 0.5), EMBER, shade=(0.9, 0))
    if top:
        model.add(_square(MODULE, _JOINT), DARK_IRON, shade=(0.15, 0.15))
    return model


def _lay(model: Model, outline: list[Vec2], colour: Swatch, rng: random.Random) -> None:
    """A plate or brick in a tone of its own, which drifts across it like wear."""
    tone, (dx, dz) = rng.uniform(0.45, 0.75), polar(0.11, rng.uniform(0, 360))
    cx, cz = np.mean(outline, axis=0)
    model.add(
        paver(outline, _JOINT, 0, 0.04),
        colour,
        shade=lambda x, _, z: tone + (x - cx) * dx + (z - cz) * dz,
    )


def _riveted(model: Model, x: float, z: float, size: Vec2, rng: random.Random) -> None:
    width, depth = size
    metal = rng.choice((PLATE, PLATE, BLUED, RUSTED))
    _lay(model, rectangle(x, z, width - 0.03, depth - 0.03), metal, rng)
    heads = join(stud(0.055).at(u, 0, v) for u, v in rectangle(x, z, width - 0.36, depth - 0.36))
    model.add(heads, INLAY, shade=(0.5, 1))


def floor_plate() -> Piece:
    model, rng = _slab(), random.Random(1)
    for x, z in ((-1, -1), (1, 1), (1, -1)):
        _riveted(model, x, z, (2, 2), rng)
    for middle in (0.5, 1.5):
        _riveted(model, -1, middle, (2, 1), rng)
    for row in range(5):
        for column in range(5):
            tread = paver(rectangle(0, 0, 0.22, 0.07), 0, 0.012, 0.015)
            tread = tread.turn(y=45 if (row + column) % 2 else -45)
            model.add(
                tread.at(0.44 + column * 0.28, 0, -1.56 + row * 0.28), PLATE, shade=(0.5, 0.85)
            )
    return Piece(model, [FLOOR])


def floor_plate_b() -> Piece:
    """Plates round a ribbed hatch. A round one would be taken for a steam vent."""
    model, rng = _slab(), random.Random(2)
    for x, z, size in (
        (-0.5, -1.5, (3, 1)),
        (1.5, -0.5, (1, 3)),
        (0.5, 1.5, (3, 1)),
        (-1.5, 0.5, (1, 3)),
    ):
        _riveted(model, x, z, size, rng)
    _riveted(model, 0, 0, (2, 2), rng)
    for step in range(5):
        model.add(
            paver(rectangle(0, step * 0.26 - 0.52, 1.2, 0.13), 0, 0.015, 0.025),
            PLATE,
            shade=(0, 0.7),
        )
    return Piece(model, [FLOOR])


def floor_brick() -> Piece:
    """Basket weave, which looks the same at any quarter turn."""
    model, rng = _slab(), random.Random(3)
    for row in range(5):
        for column in range(5):
            x, z = (column - 2) * 0.8, (row - 2) * 0.8
            for side in (-0.2, 0.2):
                along = rectangle(x + side, z, 0.38, 0.78)
                across = rectangle(x, z + side, 0.78, 0.38)
                _lay(model, along if (row + column) % 2 else across, PAVING, rng)
    return Piece(model, [FLOOR])


def floor_grate() -> Piece:
    model, rng = _slab(top=False), random.Random(4)
    for x, z, size in (
        (-0.3, -1.7, (3.4, 0.6)),
        (1.7, -0.3, (0.6, 3.4)),
        (0.3, 1.7, (3.4, 0.6)),
        (-1.7, 0.3, (0.6, 3.4)),
    ):
        _riveted(model, x, z, size, rng)
    corner = 2**0.5
    model.add(
        lathe(
            [(2 * corner, _JOINT), (1.38 * corner, _JOINT), (1.38 * corner, -0.2)], 4, caps=False
        ),
        DARK_IRON,
    )
    pit = lathe([(1.4 * corner, -0.2), (0.8 * corner, -0.2), (0, -0.2)], 4, caps=False)
    model.add(pit, UNDERGLOW, shade=lambda x, _, z: 1.1 - 0.3 * (x * x + z * z))
    for step in range(9):
        bar = paver(rectangle((step - 4) * 0.3, 0, 0.19, 2.8), -0.06, -0.008, 0.03)
        model.add(bar, DARK_IRON, shade=(0.3, 0.9))
    for z in (-0.93, 0, 0.93):
        model.add(paver(rectangle(0, z, 2.8, 0.2), -0.06, 0, 0.03), PLATE, shade=(0.1, 0.4))
    return Piece(model, [FLOOR])


def cog_inlay() -> Piece:
    """A brass wheel 11 m across, let into the floor round the altar."""
    model = Model()
    for inner, outer in ((4.35, 4.85), (2.95, 3.1)):
        rim = [(outer, 0), (outer - 0.04, 0.034), (inner + 0.04, 0.034), (inner, 0)]
        model.add(lathe(rim, 48, caps=False), INLAY, shade=(0, 0.5))
    tooth = paver([(-0.45, 4.8), (0.45, 4.8), (0.28, 5.45), (-0.28, 5.45)], 0, 0.03, 0.04)
    spoke = paver(rectangle(0, 3.72, 0.4, 1.35), 0, 0.03, 0.04)
    model.add(tooth.around(20) + spoke.turn(y=45).around(4), INLAY, shade=(0, 0.4))
    return Piece(model)


def molten_channel() -> Piece:
    """Its surface lies 0.2 m below the floor. Tiles join into one pool."""
    size = 256
    flow = tile_noise(size, 1.5, 6) + 0.05 * tile_noise(size, 7, 4)
    # The contour lines of smooth noise marble the surface, which makes it read as a liquid.
    swirl = 0.75 * np.sin(flow * 2.2) + 0.2 * tile_noise(size, 3, 2)
    heat = {
        -1.2: "#a04c14", -0.75: "#b85814", -0.6: "#d06a18", 0.3: "#e07c1c", 0.45: "#ec9024",
        0.8: "#f4a030", 0.9: "#fcb840", 1.3: "#ffcc58",
    }  # fmt: skip
    glow = 0.7 + 0.2 * smoothstep(-1, 1, swirl)
    return Piece(Painted(_square(MODULE, -0.2), MODULE, ramp(swirl, heat), glow))


PIECES = (floor_plate, floor_plate_b, floor_brick, floor_grate, cog_inlay, molten_channel)
