"""The Bellkeeper: a stooped giant of a monk, yoked with candles, who wields the belfry's bell."""

from figures.bellkeeper_clips import CLIPS
from figures.domains import (
    BRONZE,
    GRAVE_IRON,
    HOLLOW,
    IVORY,
    SHROUD,
    WAX,
    WISP,
    add_skull,
    flame,
    rags,
    spike,
)
from figures.eras import gem
from figures.rig import Bone, Build, Figure
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, extrude, lathe, sphere, tapered_box, torus, tube

HABIT = swatch("#f0e4d8", "#94809c", glow=0.06)
TIMBER = swatch("#b07444", "#5c3428")
ROPE = swatch("#f0d090", "#a87c48")
PATINA = swatch("#6cdcb0", "#2c8878")

BUILD = Build(
    hip=(0.45, 1.05, 0),
    knee=0.55,
    waist=1.3,
    neck=(0, 2.6, 0.5),
    shoulder=(1.08, 2.4, 0.05),
    elbow=1.7,
    hand=0.95,
)
_BELL_CROWN = 0.55


def _bell(size: float) -> Shape:
    """Hangs from the origin, with a hollow mouth."""
    inside = [(0, -0.45), (0.36, -0.6), (0.52, -1)]
    outside = [(0.62, -1), (0.6, -0.92), (0.46, -0.72), (0.38, -0.25), (0.28, -0.07), (0, 0)]
    return lathe(inside + outside, 12 if size > 1 else 6).scale(size)


def _head(model: Model) -> None:
    add_skull(model, lambda shape: shape.scale(0.43).at(0, 2.84, 0.86), WISP, "jaw")
    path = [(0, 2.72, 0.82), (0, 2.85, 0.5), (0, 3.15, 0.2), (0, 3.5, 0.1)]
    model.add(tube(path, [0.55, 0.55, 0.32, 0], 8), SHROUD, bone="head", smooth=True)
    model.add(torus(0.5, 0.07, 10, 4).turn(x=72).at(0, 2.79, 0.8), BRONZE, bone="head")


def _torso(model: Model) -> None:
    trunk = lathe([(0.75, 1.2), (0.95, 1.7), (0.98, 2.3), (0.6, 2.75), (0, 2.9)], 10)
    model.add(trunk.scale(1, 1, 0.85), HABIT, bone="chest", smooth=True)
    cowl = rags([(1.28, 2.3), (1.05, 2.68), (0.4, 2.95)], 0.36, 18).scale(1, 1, 0.78)
    model.add(cowl.at(0, 0, -0.08), SHROUD, bone="chest", shade=(0.2, 1))
    hem = rags([(1.31, 2.2), (1.1, 2.55)], 0.4, 18).scale(1, 1, 0.78)
    model.add(hem.at(0, -0.02, -0.08), BRONZE, bone="chest")
    beads = join(
        sphere(0.12, 5, 3).at(0, 0, 0.72).turn(y=yaw).turn(x=42).at(0, 2.68, 0.42)
        for yaw in range(-110, 111, 20)
    )
    ridge = join(
        spike((0, y, z), (0, y + 0.3, z - 0.35), 0.15) for y, z in ((2.68, -0.7), (2.35, -0.92))
    )
    model.add(beads + ridge, IVORY, bone="chest", smooth=True, shade=(0.4, 1))
    beam = [(0, 0.2), (0.7, 0.14), (1.6, 0.2), (1.7, 0), (0.7, -0.16), (0, -0.08)]
    model.add(extrude(beam, 0.36, 0.04).paired().at(0, 2.95, -0.35), TIMBER, bone="chest")
    straps = join(box(0.12, 0.38, 0.42, 0).at(x, 2.98, -0.35) for x in (0.55, 1.3))
    model.add(straps.paired(), GRAVE_IRON, bone="chest")
    for x, height in (
        (0.78, 0.5),
        (1.05, 0.32),
        (1.5, 0.42),
        (-0.8, 0.36),
        (-1.08, 0.56),
        (-1.5, 0.3),
    ):
        candle = lathe([(0.14, 0), (0.1, 0.08), (0.1, height)], 6).at(x, 3.08, -0.35)
        model.add(candle, WAX, bone="chest", smooth=True)
        model.add(flame(0.34, 4).at(x, 3.08 + height, -0.35), WISP, bone="chest")
    model.add(_bell(0.4).at(1.58, 2.9, -0.35).paired(), BRONZE, bone="chest", smooth=True)
    robe = rags([(1.0, 0.55), (0.9, 0.95), (0.78, 1.35)], 0.26, 16).scale(1, 1, 0.88)
    model.add(robe, HABIT, bone="hips")
    girdle = torus(0.84, 0.09, 10, 4).scale(1, 1, 0.88).at(0, 1.32, 0)
    cord = tube([(0.3, 1.32, 0.75), (0.36, 0.95, 0.88), (0.34, 0.7, 0.95)], 0.06, 4)
    model.add(girdle + cord, ROPE, bone="hips", smooth=True)
    model.add(_bell(0.3).at(0.34, 0.72, 0.97), BRONZE, bone="hips", smooth=True)


def _limbs(model: Model) -> None:
    for shape, colour, bone in (
        (lathe([(0.26, 1.62), (0.32, 2.3), (0, 2.55)], 7), HABIT, "arm"),
        (rags([(0.38, 1.38), (0.25, 1.78)], 0.16, 10), SHROUD, "forearm"),
        (lathe([(0.17, 1.0), (0.2, 1.45)], 6), IVORY, "forearm"),
        (lathe([(0.27, 1.12), (0.27, 1.26)], 6), GRAVE_IRON, "forearm"),
        (box(0.46, 0.44, 0.46, 0.1).at(0, 0.92, 0), IVORY, "forearm"),
        (lathe([(0.2, 0.5), (0.26, 1.1)], 5), HOLLOW, "thigh"),
        (lathe([(0.18, 0.15), (0.23, 0.6)], 6), GRAVE_IRON, "shin"),
        (tapered_box((0.52, 0.85), (0.4, 0.55), 0.24, 0.05).on(0, 0, 0.16), IVORY, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _great_bell(model: Model) -> None:
    x, y, z = BUILD.grip().at
    link = torus(0.13, 0.05, 6, 3).scale(1, 1, 1.4).turn(x=90)
    chain = link.at(0, 0.25, 0) + link.turn(y=90).at(0, 0.48, 0)
    model.add(chain.at(x, y, z), GRAVE_IRON, bone="weapon")
    bands = lathe([(0.56, -0.48), (0.54, -0.36)], 12) + lathe([(0.78, -1.17), (0.7, -1.05)], 12)
    runes = gem(0.09, 1.9).turn(x=-10).at(0, -0.75, 0.56).around(6)
    for shape, colour, shade in (
        (_bell(1.4), BRONZE, (0.3, 1)),
        (bands, PATINA, (0.5, 1)),
        (runes + sphere(0.26, 6, 4).at(0, -1.25, 0), WISP, (0.3, 1)),
    ):
        held = shape.turn(x=180).at(x, y + _BELL_CROWN, z)
        model.add(held, colour, bone="bell", smooth=True, shade=shade)


def figure() -> Figure:
    model = Model()
    for add in (_head, _torso, _limbs, _great_bell):
        add(model)
    x, y, z = BUILD.grip().at
    bones = {
        "jaw": Bone("head", (0, 2.5, 0.8)),
        "weapon": BUILD.grip(),
        "bell": Bone("weapon", (x, y + _BELL_CROWN, z), swells=True),
    }
    return Figure("bellkeeper", model, BUILD, CLIPS, 4200, bones)
