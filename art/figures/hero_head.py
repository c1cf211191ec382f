"""The hero's hooded head, and the parts of it that other helms share."""

import math

from figures.forms import curve, limb, patch, pebble, piping, spread
from figures.hero_colours import EYES, GOLD, SCARF, SHADOW, STEEL, TEAL
from figures.parts import dress
from toolkit.geometry import Shape, Vec3
from toolkit.model import Model
from toolkit.shapes import loft

# Half of a soft arch, from the chin up.
_ARCH = ((0, -0.27), (0.21, -0.225), (0.31, -0.04), (0.235, 0.19), (0, 0.315))
# The hood's slices from the brim back: size, y and z.
_HOOD = ((0.93, 1.47, 0.2), (1.02, 1.47, 0), (0.84, 1.48, -0.2), (0.42, 1.5, -0.36))
_PEAK = ((0.17, 1.43, -0.48), (0.03, 1.31, -0.53))


def arch(size: float, y: float, z: float) -> list[Vec3]:
    """A slice of the hood. The brim leans back, so that the high camera sees the face."""
    half = curve([(-_ARCH[1][0], _ARCH[1][1]), *_ARCH], 3)[3:]
    outline = half + [[-x, up] for x, up in half[-2:0:-1]]
    rake = 0.6 * max(z, 0) + 2.6 * min(z + 0.3, 0)
    return [(x * size, y + up * size, z - rake * up * size) for x, up in outline]


def face(x: float, y: float, lift: float) -> Vec3:
    """A point `lift` clear of the round head."""
    depth = math.sqrt(max(1 - (x / 0.25) ** 2 - ((y - 1.45) / 0.3) ** 2, 0))
    return x, y, 0.03 + 0.21 * depth + lift


def skull() -> Shape:
    return pebble(0.48, 0.56, 0.44, 0, 8).at(0, 1.45, 0.02)


def eyes() -> Shape:
    eye = pebble(0.105, 0.07, 0.04, 0.5, 10).turn(z=14, y=20).at(*face(0.095, 1.468, 0))
    return eye.paired()


def hooded() -> Model:
    model = Model()
    slices = [arch(*row) for row in curve((*_HOOD, *_PEAK), 2)]
    hood = loft([[(0, 1.28, -0.53)], *reversed(slices)], caps=False)
    roll = ((0.92, 0.17), (0.99, 0.19), (0.97, 0.24), (0.87, 0.255), (0.8, 0.21))
    brim = loft([arch(size, 1.47, z) for size, z in roll], caps=False)
    seam = [(0, y + 0.315 * size, z - 0.19 * max(z, 0)) for size, y, z in curve(_HOOD, 2)]

    def brow(across: float, down: float) -> Vec3:
        edge = 1.5 + 0.05 * abs(across)
        return face(0.225 * across * (0.4 + 0.6 * down**0.5), 1.71 + (edge - 1.71) * down, 0.02)

    def bevor(across: float, down: float) -> Vec3:
        edge, keel = 1.415 - 0.05 * abs(across) ** 0.7, 0.045 * (1 - abs(across))
        x = 0.235 * across * (1 - 0.5 * down**2)
        return face(x, edge + (1.22 - edge) * down, 0.02 + keel)

    nasal = limb([(*face(0, y, 0.025), r) for y, r in ((1.42, 0), (1.5, 0.026), (1.7, 0.018))], 5)
    dress(
        model,
        "head",
        (hood, TEAL),
        (brim + piping(seam, 0.014, 4), SCARF),
        (
            loft([arch(0.8, 1.47, 0.21), arch(0.8, 1.47, 0), [(0, 1.45, -0.1)]], caps=False),
            SHADOW,
        ),
        (skull(), SHADOW),
        (patch(brow, 8, spread(0, 1, 3)) + patch(bevor, 8, spread(0, 1, 3)), STEEL),
        (piping((bevor(across, 0) for across in spread(-1, 1, 6)), 0.013, 4), STEEL),
        (piping((brow(across, 1) for across in spread(-1, 1, 6)), 0.014, 4) + nasal, GOLD),
        (eyes(), EYES),
    )
    return model
