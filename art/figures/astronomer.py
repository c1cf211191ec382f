"""The Astronomer: a floating sage in a robe of night, haloed by an orrery, with a telescope."""

from figures.astronomer_clips import CLIPS
from figures.domains import rags, spike
from figures.eras import STARLIGHT, STONE
from figures.parts import disc, dress, polar, star
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import Swatch, swatch
from toolkit.shapes import extrude, lathe, sphere, torus

MIDNIGHT = swatch("#20346c", "#0a0e28", glow=0.1)
VOID = swatch("#141428", "#08080f")
GOLD = swatch("#ffdc80", "#c88430", glow=0.2)
LENS = swatch("#fff0ff", "#e088ff", glow=1.0)
SUN = swatch("#fff4c0", "#ffa040", glow=1.0)

BUILD = Build(
    hip=(0, 1.6, 0),
    waist=1.8,
    neck=(0, 2.62, 0.06),
    shoulder=(0.62, 2.42, 0),
    elbow=1.84,
    hand=1.24,
    second_grip=0.45,
)
_HALO = (0, 2.84, -0.46)
_STARS = (0, 2.95, 0)


def _head(model: Model) -> None:
    beard = join(
        spike((x, 2.74, 0.28), (1.3 * x, 1.85 + 2.6 * abs(x), 0.6), 0.14) for x in (-0.14, 0, 0.14)
    )
    dress(
        model,
        "head",
        (lathe([(0.24, 2.58), (0.34, 2.85), (0.28, 3.1), (0, 3.45)], 8).at(0, 0, 0.04), MIDNIGHT),
        (beard + spike((0.03, 2.8, 0.4), (0.42, 2.62, 0.42), 0.08).paired(), STONE),
    )
    dress(
        model,
        "head",
        (disc(0.23, 0.08, 10), VOID),
        (torus(0.2, 0.05, 10, 4).turn(x=90).at(0, 0, 0.07), GOLD),
        (disc(0.13, 0.06).at(0, 0, 0.08), LENS),
        place=lambda shape: shape.turn(x=-24).at(0, 2.98, 0.29),
    )


def _robe(model: Model) -> None:
    wing = extrude(
        [(0.15, 2.34), (0.8, 2.36), (1.16, 2.82), (0.68, 2.62), (0.15, 2.66)], 0.56, 0.06
    )
    piping = spike((0.3, 2.62, 0.28), (1.22, 2.8, 0.2), 0.07)
    dress(
        model,
        "chest",
        (lathe([(0.3, 1.75), (0.54, 2.35), (0.3, 2.64)], 8).scale(1, 1, 0.75), MIDNIGHT),
        (wing.paired(), MIDNIGHT),
        ((piping + piping.scale(1, 1, -1)).paired(), GOLD),
        (star(0.2, 0.05).turn(x=-90).at(0.62, 2.66, 0).paired(), LENS),
    )
    sky = join(
        star(0.08 + 0.03 * (i % 3), 0.03).turn(x=-18).at(0, y, 0.94 - 0.32 * y).turn(y=137.5 * i)
        for i, y in enumerate(0.85 + 0.045 * step for step in range(15))
    )
    dress(
        model,
        "cape",
        (rags([(0.68, 0.66), (0.5, 1.25), (0.3, 1.82)], 0.34, 14), MIDNIGHT),
        (lathe([(0.77, 0.64), (0.73, 0.76)], 14, caps=False), GOLD),
        (sky, LENS),
        (lathe([(0, 0.15), (0.45, 0.66)], 6), STARLIGHT),
    )
    dress(model, "hips", (lathe([(0.39, 1.68), (0.35, 1.88)], 8), GOLD))
    for shape, colour, bone in (
        (lathe([(0.17, 1.8), (0.16, 2.42)], 6), MIDNIGHT, "arm"),
        (lathe([(0.3, 1.42), (0.16, 1.88)], 6), MIDNIGHT, "forearm"),
        (lathe([(0.33, 1.36), (0.3, 1.46)], 6), GOLD, "forearm"),
        (sphere(0.14, 6, 3).scale(1, 1.3, 1).at(0, 1.22, 0), STONE, "forearm"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _orrery(model: Model) -> dict[str, Bone]:
    for bone, radius, planets in (
        ("outer", 0.9, ((0.17, 0, SUN), (0.12, 130, STARLIGHT), (0.1, 235, LENS))),
        ("inner", 0.64, ((0.11, 60, LENS), (0.09, 240, SUN))),
    ):
        worlds = (
            (sphere(size, 6, 4).at(*polar(radius, angle), 0), colour)
            for size, angle, colour in planets
        )
        ring = (torus(radius, 0.045, 18, 4).turn(x=90), GOLD)
        dress(model, bone, ring, *worlds, place=lambda shape: shape.at(*_HALO))
    # Modelled small enough to hide in the hood, until a clip swells it.
    crown = star(0.03, 0.012).turn(x=-60).at(0, 0.04, 0.14).around(6)
    dress(model, "stars", (crown.at(*_STARS), SUN), smooth=False)
    return {
        "outer": Bone("chest", _HALO, lambda pose: (-32, 0, pose.key)),
        "inner": Bone("chest", _HALO, lambda pose: (-18, 22, -pose.key)),
        "stars": Bone(
            "head",
            _STARS,
            lambda pose: (0, pose.key, 0),
            swells=True,
            # They rise and fall with the left hand.
            slide=lambda pose: (0, max(pose.swell, 0) * (pose.left[1] - 25) / 460, 0),
        ),
    }


def _telescope(model: Model) -> None:
    def draw(radius: float, low: float, high: float) -> tuple[tuple[Shape, Swatch], ...]:
        collar = lathe([(radius + 0.05, high - 0.1), (radius + 0.05, high)], 8)
        return (lathe([(radius, low), (radius, high - 0.05)], 8), STONE), (collar, GOLD)

    def held(shape: Shape) -> Shape:
        return shape.at(*BUILD.grip().at)

    shaft = lathe([(0, -1.3), (0.06, -1.1), (0.06, 0.4)], 6)
    dress(model, "weapon", (shaft, GOLD), *draw(0.11, 0.3, 0.8), *draw(0.17, 0.8, 1.75), place=held)
    dress(
        model,
        "objective",
        *draw(0.25, 1.2, 1.8),
        (lathe([(0.28, 1.14), (0.28, 1.26)], 8) + lathe([(0.28, 1.76), (0.37, 1.98)], 8), GOLD),
        (lathe([(0.31, 1.985), (0.2, 2.08), (0, 2.12)], 8), LENS),
        place=held,
    )


def figure() -> Figure:
    model = Model()
    for add in (_head, _robe, _telescope):
        add(model)
    bones = {"weapon": BUILD.grip(), "cape": Bone("hips", (0, 1.8, 0)), **_orrery(model)}
    bones["objective"] = Bone("weapon", BUILD.grip().at, slide=lambda pose: (0, pose.extend, 0))
    drapes = {"cape": ((0.5, "cape"), (1.8, "hips"))}
    return Figure("astronomer", model, BUILD, CLIPS, 3600, bones, drapes)
