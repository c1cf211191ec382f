"""The foreman: a hulking automaton with a furnace for a belly and a forge hammer."""

from figures.foreman_clips import CLIPS
from figures.rig import Figure
from figures.skeleton import Build
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, cylinder, lathe, sphere, tapered_box, torus

BRASS = swatch("#ffdf7a", "#c68426")
ENAMEL = swatch("#a864b8", "#582c6c")
STEEL = swatch("#e9edf3", "#808ba2")
IRON = swatch("#5c6072", "#2b2c38")
FIRE = swatch("#ff5a10", "#ffb030", glow=1.0)

BUILD = Build(
    hip=(0.33, 0.8, 0),
    knee=0.46,
    waist=0.92,
    neck=(0, 1.98, 0.2),
    shoulder=(0.84, 1.8, 0),
    elbow=1.3,
    hand=0.72,
)


def _head(model: Model) -> None:
    model.add(lathe([(0.27, 1.95), (0.27, 2.27)], 8).at(0, 0, 0.22), IRON, bone="head", smooth=True)
    jaw = tapered_box((0.44, 0.3), (0.56, 0.4), 0.17, 0.035).at(0, 2.0, 0.38)
    model.add(jaw, STEEL, bone="head")
    eye = box(0.17, 0.1, 0.1, 0).turn(z=16, y=20).at(0.12, 2.17, 0.45)
    model.add(eye.paired(), FIRE, bone="head", shade=(0, 0.4))
    hat = lathe([(0.35, 0), (0.35, 0.035), (0.28, 0.06), (0.22, 0.18), (0, 0.25)], 8)
    crest = tapered_box((0.09, 0.52), (0.07, 0.26), 0.2, 0).at(0, 0.19, 0)
    # Tipped back, or the brim would hide the eyes from above.
    for shape, colour in ((hat, BRASS), (crest, ENAMEL)):
        model.add(shape.turn(x=-16).at(0, 2.24, 0.17), colour, bone="head", smooth=True)


def _torso(model: Model) -> None:
    profile = [(0.4, 0.84), (0.64, 1.02), (0.73, 1.35), (0.68, 1.72), (0.52, 1.95), (0.25, 2.04)]
    model.add(lathe(profile, 10).scale(1, 1, 0.9), ENAMEL, bone="chest", smooth=True)
    collar = lathe([(0.62, 1.85), (0.57, 1.97), (0.3, 2.07)], 10).scale(1, 1, 0.9)
    model.add(collar, STEEL, bone="chest", smooth=True, shade=(0.3, 1))
    model.add(lathe([(0.62, 0.94), (0.7, 1.08)], 10).scale(1, 1, 0.9), BRASS, bone="chest")

    def on_belly(shape: Shape) -> Shape:
        return shape.turn(x=72).at(0, 1.4, 0.69)

    bars = join(box(0.06, 0.05, 0.7, 0).at(x, 0.05, 0) for x in (-0.18, 0, 0.18))
    model.add(on_belly(lathe([(0.44, -0.3), (0.42, 0)], 10)), IRON, bone="chest", smooth=True)
    model.add(on_belly(torus(0.4, 0.075, 10, 4)), STEEL, bone="chest", smooth=True)
    model.add(on_belly(lathe([(0.38, 0.005), (0, 0.04)], 10)), FIRE, bone="chest")
    model.add(on_belly(bars), IRON, bone="chest")

    stack = lathe([(0.17, -0.9), (0.14, -0.2)], 6)
    crown = lathe([(0.15, -0.22), (0.22, -0.08), (0.21, 0)], 6)
    flame = lathe([(0.16, 0.005), (0, 0.08)], 6)
    for shape, colour in ((stack, IRON), (crown, STEEL), (flame, FIRE)):
        model.add(shape.turn(x=-10, z=-9).at(0.38, 2.52, -0.58).paired(), colour, bone="chest")
    vents = join(box(0.42, 0.06, 0.08, 0).at(0, y, -0.61) for y in (1.25, 1.38, 1.51))
    model.add(vents, FIRE, bone="chest")

    pauldron = lathe([(0.4, -0.06), (0.4, 0.04), (0.33, 0.2), (0.17, 0.3), (0, 0.32)], 8)
    studs = lathe([(0.06, 0), (0, 0.11)], 4).turn(x=38).at(0, 0.23, 0.25).around(4)
    for shape, colour in ((pauldron, BRASS), (studs, STEEL)):
        plates = shape.turn(z=-24).at(0.84, 1.84, 0).paired()
        model.add(plates, colour, bone="chest", smooth=True, shade=(0.25, 1))
    model.add(lathe([(0.42, 0.62), (0.52, 0.76), (0.44, 0.98)], 8), IRON, bone="hips", smooth=True)


def _limbs(model: Model) -> None:
    for shape, colour, bone in (
        (lathe([(0.14, 1.3), (0.17, 1.82)], 6), IRON, "arm"),
        (sphere(0.19, 6, 4).at(0, 1.3, 0), IRON, "arm"),
        (lathe([(0.27, 0.94), (0.27, 1.04), (0.19, 1.26)], 8), ENAMEL, "forearm"),
        (lathe([(0.25, 0.86), (0.3, 0.89), (0.29, 0.97)], 8), BRASS, "forearm"),
        (lathe([(0.15, 0.4), (0.17, 0.9)], 6), IRON, "thigh"),
        (lathe([(0.2, 0.15), (0.26, 0.44), (0.18, 0.53)], 8), ENAMEL, "shin"),
        (tapered_box((0.5, 0.72), (0.42, 0.52), 0.22, 0.05).on(0, 0, 0.08), STEEL, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)
    fist = box(0.4, 0.38, 0.4, 0.08)
    model.add(fist.at(BUILD.shoulder[0], BUILD.hand, 0), STEEL, bone="forearm_l")
    model.add(fist.at(*BUILD.grip().at), STEEL, bone="hammer")


def _hammer(model: Model) -> None:
    face = tapered_box((0.56, 0.56), (0.68, 0.68), 0.36, 0.06).at(0, 0.42, 0)
    head = [
        (face + face.scale(1, -1, 1), STEEL),
        (box(0.5, 0.5, 0.5, 0), FIRE),
        (box(0.62, 0.22, 0.62, 0.05), IRON),
    ]
    parts = [(shape.turn(x=90).at(0, 1.35, 0), colour) for shape, colour in head]
    parts.append((lathe([(0.08, -0.4), (0.095, 1.1)], 6), BRASS))
    parts.append((cylinder(0.12, 0.16, 6, bevel=0).at(0, -0.42, 0), BRASS))
    for shape, colour in parts:
        model.add(shape.at(*BUILD.grip().at), colour, bone="hammer", shade=(0.4, 1))


def figure() -> Figure:
    model = Model()
    for add in (_head, _torso, _limbs, _hammer):
        add(model)
    return Figure("foreman", model, BUILD, CLIPS, 2200, {"hammer": BUILD.grip()})
