"""The hero: a hooded wanderer-knight in teal and pale steel."""

import math

from figures.hero_clips import CLIPS
from figures.hero_powers import POWERS
from figures.hero_two_handed import variants
from figures.rig import Bone, Build, Figure
from toolkit.geometry import Shape, Vec3
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, cylinder, extrude, lathe, loft, sphere, tapered_box, torus, tube

TEAL = swatch("#35d2e6", "#1179ad")
LINING = swatch("#1a78ab", "#114d7e")
SCARF = swatch("#c9fbff", "#55d6ea")
STEEL = swatch("#f4f7fb", "#8d9db8")
GOLD = swatch("#ffd977", "#d8922f")
LEATHER = swatch("#a96a3e", "#5d3526")
CLOTH = swatch("#3b4668", "#232840")
SHADOW = swatch("#0c1424", "#0c1424")
EYES = swatch("#a8fbff", "#38e4ff", glow=1.0)

BUILD = Build(
    hip=(0.14, 0.64, 0),
    knee=0.34,
    waist=0.76,
    neck=(0, 1.2, 0),
    shoulder=(0.32, 1.1, 0),
    elbow=0.84,
    hand=0.54,
)

# Half of a pointed arch, from the chin up.
_ARCH = ((0.2, -0.26), (0.3, -0.13), (0.31, 0.03), (0.25, 0.18), (0.13, 0.28))


def _arch(size: float, y: float, z: float, rake: float = 0.0) -> list[Vec3]:
    """A slice of the hood. `rake` leans its top back, so the high camera sees the face."""
    outline = [*_ARCH, (0, 0.33), *((-x, up) for x, up in reversed(_ARCH))]
    return [(x * size, y + up * size, z - rake * up) for x, up in outline]


def _head(model: Model) -> None:
    brim, lip = _arch(0.97, 1.47, 0.2, 0.14), _arch(0.9, 1.465, 0.26, 0.14)
    back = [_arch(0.3, 1.56, -0.42), _arch(0.72, 1.49, -0.26), _arch(1, 1.47, -0.07)]
    hood = loft([[(0, 1.47, -0.57)], *back, brim], caps=False)
    opening = _arch(0.77, 1.455, 0.245, 0.14)
    model.add(hood, TEAL, bone="head", smooth=True)
    trim = loft([brim, lip, opening], caps=False)
    model.add(trim, SCARF, bone="head", smooth=True)
    model.add(loft([opening, [(0, 1.45, 0.05)]], caps=False), SHADOW, bone="head")

    def mask(shape: Shape) -> Shape:
        return shape.warp(lambda x, y, z: (x, y, z + 0.29 - 0.55 * abs(x) - 0.1 * (y - 1.4)))

    jaw = extrude([(0, 1.22), (0.15, 1.28), (0.2, 1.39), (0, 1.36)], 0.05, 0)
    brow = extrude([(0, 1.51), (0.2, 1.55), (0.14, 1.63), (0, 1.69)], 0.05, 0)
    eye = extrude([(0.055, 1.41), (0.135, 1.42), (0.145, 1.495), (0.055, 1.47)], 0.02, 0)
    model.add(mask(jaw).paired(), STEEL, bone="head", shade=(0.3, 1))
    model.add(mask(brow).paired(), STEEL, bone="head", shade=(0.6, 1))
    model.add(mask(eye).paired(), EYES, bone="head")
    nasal = tube([(0, 1.36, 0.32), (0, 1.56, 0.31), (0, 1.7, 0.26)], [0.015, 0.035, 0], 4)
    model.add(nasal, GOLD, bone="head")


def _torso(model: Model) -> None:
    cuirass = lathe([(0.19, 0.74), (0.24, 0.84), (0.29, 1.0), (0.26, 1.14), (0.12, 1.22)], 10)
    model.add(cuirass.turn(y=18).scale(1, 1, 0.82), STEEL, bone="chest", smooth=True)
    scarf = torus(0.21, 0.085, 10, 6).scale(1.05, 1, 1).turn(x=10).at(0, 1.19, 0.02)
    model.add(scarf, TEAL, bone="chest", smooth=True, shade=(0.3, 1))
    model.add(cylinder(0.065, 0.05, 6).turn(x=65).at(0, 1.07, 0.27), GOLD, bone="chest")
    dome = lathe([(0.185, 0), (0.165, 0.08), (0.1, 0.145), (0, 0.165)], 10)
    rim = lathe([(0.18, -0.035), (0.205, -0.025), (0.2, 0.01), (0.17, 0.02)], 10)
    for shape, colour in ((dome, STEEL), (rim, GOLD)):
        pauldrons = shape.turn(z=-28).at(0.35, 1.1, 0).paired()
        model.add(pauldrons, colour, bone="chest", smooth=True, shade=(0.35, 1))

    skirt = lathe([(0.29, 0.5), (0.27, 0.6), (0.21, 0.76)], 10).scale(1, 1, 0.8)
    model.add(skirt, LINING, bone="hips", smooth=True)
    model.add(cylinder(0.25, 0.1, 10).scale(1, 1, 0.84).at(0, 0.75, 0), LEATHER, bone="hips")
    model.add(box(0.12, 0.11, 0.05).at(0, 0.75, 0.21), GOLD, bone="hips")
    tabard = extrude([(-0.1, 0), (-0.12, -0.25), (0, -0.33), (0.12, -0.25), (0.1, 0)], 0.025, 0)
    model.add(tabard.turn(x=-13).at(0, 0.71, 0.2), TEAL, bone="hips")
    tasset = tapered_box((0.24, 0.04), (0.18, 0.04), 0.2).turn(x=-22, y=72).at(0.26, 0.62, 0.07)
    model.add(tasset.paired(), STEEL, bone="hips")


def _limbs(model: Model) -> None:
    fist = box(0.19, 0.18, 0.19, 0.045)
    boot = tapered_box((0.21, 0.34), (0.17, 0.24), 0.15, 0.04).on(0, 0, 0.05)
    greave = lathe([(0.085, 0.1), (0.1, 0.22), (0.125, 0.35), (0.08, 0.38)], 8)
    gauntlet = lathe([(0.075, 0.6), (0.09, 0.68), (0.12, 0.8), (0.07, 0.83)], 8)
    for shape, colour, bone in (
        (lathe([(0.07, 0.83), (0.085, 1.1)], 8), CLOTH, "arm"),
        (sphere(0.085, 8, 4).at(0, 0.84, 0), CLOTH, "arm"),
        (gauntlet, STEEL, "forearm"),
        (lathe([(0.075, 0.3), (0.1, 0.5), (0.08, 0.72)], 8), CLOTH, "thigh"),
        (greave, STEEL, "shin"),
        (boot, LEATHER, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)
    # The right fist turns with what it holds.
    model.add(fist.at(*BUILD.grip().at), LEATHER, bone="socket_weapon", shade=(0.5, 1))
    model.add(fist.at(BUILD.shoulder[0], BUILD.hand, 0), LEATHER, bone="forearm_l", shade=(0.5, 1))


def _cape_row(y: float, width: float, back: float, fold: float, rag: float) -> list[Vec3]:
    row = []
    for column in range(-4, 5):
        angle, ridge = math.radians(column * 17), 1 - 2 * (column % 2)
        depth = 0.1 + (back + fold * ridge) * math.cos(angle)
        row.append((width * math.sin(angle), y - rag * ridge + 0.06 * rag * column**2, -depth))
    return row


def _sheet(rows: list[list[Vec3]]) -> Shape:
    """Cloth over rows that descend and run toward +X. It faces -Z."""
    width = len(rows[0])
    corners = [i for i in range(width * (len(rows) - 1)) if (i + 1) % width]
    faces = [(i, i + 1, i + width + 1, i + width) for i in corners]
    return Shape.of([point for row in rows for point in row], faces)


def _cloth(model: Model) -> None:
    rows = [
        _cape_row(1.2, 0.24, 0.1, 0, 0),
        _cape_row(1.02, 0.34, 0.2, 0.012, 0),
        _cape_row(0.76, 0.41, 0.26, 0.025, 0),
        _cape_row(0.47, 0.48, 0.32, 0.035, 0.05),
        _cape_row(0.38, 0.5, 0.34, 0.038, 0.055),
    ]
    model.add(_sheet(rows[:-1]), TEAL, bone="cape", shade=(0.25, 1))
    model.add(_sheet(rows[-2:]), SCARF, bone="cape", shade=(0.6, 1))
    # The engine does not draw the backs of faces.
    model.add(_sheet(rows).flipped().at(0, 0, 0.012), LINING, bone="cape")
    ribbon = extrude([(-0.05, 0), (-0.09, -0.6), (0, -0.52), (0.09, -0.64), (0.05, 0)], 0.025, 0)
    tail = ribbon.turn(x=23, z=13).at(0.13, 1.24, -0.27)
    model.add(tail, SCARF, bone="scarf", shade=(1, 0.4))


def figure() -> Figure:
    model = Model()
    for add in (_head, _torso, _limbs, _cloth):
        add(model)
    bones = {
        "cape": Bone("chest", (0, 1.16, -0.2)),
        "cape_hem": Bone("cape", (0, 0.78, -0.32)),
        "scarf": Bone("chest", (0.13, 1.24, -0.27)),
        "socket_weapon": BUILD.grip(),
        "socket_offhand": Bone("forearm_l", (BUILD.shoulder[0], 0.62, 0)),
    }
    drapes = {"cape": ((0.55, "cape_hem"), (0.95, "cape"), (1.02, "cape"), (1.2, "chest"))}
    return Figure("hero", model, BUILD, (*CLIPS, *variants(CLIPS), *POWERS), 3000, bones, drapes)
