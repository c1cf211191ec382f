"""The Astronomer: a floating sage in a robe of night, haloed by an orrery, with a telescope."""

from figures.astronomer_clips import CLIPS
from figures.eras import STARLIGHT
from figures.forms import (
    band,
    cloth,
    gown,
    limb,
    lining,
    patch,
    pebble,
    pinned,
    piping,
    spread,
    spun,
    strip,
    trunk,
)
from figures.hands import fist, hand
from figures.parts import disc, dress, polar, star
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Shape, Vec3, join
from toolkit.model import Model
from toolkit.palette import Swatch, swatch
from toolkit.shapes import lathe, sphere, torus

MIDNIGHT = swatch("#2c4894", "#101844", glow=0.22)
DUSK = swatch("#6840a8", "#2c1a60", glow=0.22)
VOID = swatch("#141428", "#08080f")
GOLD = swatch("#f0cc78", "#a86c28", glow=0.2)
MOONLIT = swatch("#e8e4f8", "#8c84b4", glow=0.12)
LENS = swatch("#f4c8ff", "#c060ff", glow=1.0)
SUN = swatch("#ffe090", "#ff9030", glow=1.0)

BUILD = Build(
    hip=(0, 1.6, 0),
    waist=1.8,
    neck=(0, 2.62, 0.06),
    shoulder=(0.62, 2.42, 0),
    elbow=1.84,
    hand=1.24,
    second_grip=0.45,
)
_HALO = (0, 2.84, -0.68)
_STARS = (0, 2.95, 0)
_ROBE = ((1.84, 0.36, 0.3, -0.3), (1.3, 0.56, 0.5, -0.54), (0.56, 0.82, 0.72, -0.86))
# Where each star lies on the robe, across and down. A line joins each to the next.
_CONSTELLATION = ((0.06, 0.72), (0.18, 0.45), (0.33, 0.66), (0.48, 0.38), (0.6, 0.7), (0.76, 0.5))


def _head(model: Model) -> None:
    hood = [
        (0, 2.9, 0.3, 0.35),
        (0, 2.96, 0.04, 0.39),
        (0, 3.2, -0.14, 0.24),
        (0, 3.46, -0.16, 0.1),
    ]
    dress(model, "head", (limb([*hood, (0, 3.62, 0.02, 0)], 12), MIDNIGHT))
    dress(
        model,
        "head",
        (disc(0.33, 0.04, 14), VOID),
        (torus(0.345, 0.045, 16, 5).turn(x=90), GOLD),
        (band(0.155, 0.08, 0.14, 0.035, 12).turn(x=90).at(0, 0.06, 0), GOLD),
        (pebble(0.29, 0.29, 0.2).at(0, 0.06, 0.12), LENS),
        place=lambda shape: shape.turn(x=-8).at(0, 2.91, 0.33),
    )
    locks = join(
        limb(
            [
                (x, 2.74, 0.36, 0.07),
                (1.5 * x, 2.52, 0.52 - abs(x) / 3, 0.105),
                (1.2 * x, 2.2 + abs(x), 0.55, 0.08),
                (0.9 * x + 0.04, 1.78 + 2.4 * abs(x), 0.62, 0),
            ],
            6,
        )
        for x in spread(-0.16, 0.16, 4)
    )
    curl = [(0.01, 2.79, 0.43, 0.04), (0.17, 2.73, 0.51, 0.065), (0.36, 2.66, 0.5, 0.045)]
    dress(model, "beard", (locks, MOONLIT))
    dress(model, "head", (limb([*curl, (0.52, 2.76, 0.46, 0)], 6).paired(), MOONLIT))


def _mantle(model: Model) -> None:
    body = ((1.7, 0.34, 0.28, -0.28), (2.05, 0.42, 0.34, -0.32), (2.4, 0.5, 0.34, -0.34))
    dress(model, "spine", (trunk([*body, (2.68, 0.2, 0.2, -0.16)], 12), MIDNIGHT))
    level = gown(
        ((2.7, 0.24, 0.26, -0.22), (2.58, 0.7, 0.38, -0.42), (2.26, 1.04, 0.47, -0.56)), 1, 0
    )

    def crescent(across: float, down: float) -> Vec3:
        """Each shoulder sweeps up into a horn of the moon."""
        x, y, z = level(across, down)
        horn = abs(x / 1.04) ** 5
        return x * (1 + 0.16 * horn), y + 0.56 * horn, z

    horns = join(pinned(star(0.17, 0.07), crescent, side, 0.55) for side in (-0.5, 0.5))
    dress(
        model,
        "chest",
        (cloth(crescent, 28, spread(0, 1, 5)), DUSK),
        (piping((crescent(across, 1) for across in spread(-1, 1, 28)), 0.04, 4), GOLD),
        (horns, LENS),
    )


def _robe(model: Model) -> None:
    robe, even = gown(_ROBE, 9, 0.07, 0.2), strip(gown(_ROBE, 1, 0), -1, 1, 0.055)
    outside = patch(robe, 36, spread(0, 0.93, 6))
    stole = strip(gown(_ROBE, 1, 0), 0.91, 1.09, 0.08)
    edges = join(piping((stole(a, d) for d in spread(0, 1, 5)), 0.025, 4) for a in (-1, 1))
    moons = join(pinned(disc(0.05 + 0.06 * d, 0.03, 10), stole, 0, d) for d in (0.3, 0.55, 0.84))
    stars = join(
        pinned(star(0.11 - 0.03 * (index % 2), 0.03), even, *place)
        for index, place in enumerate(_CONSTELLATION)
    )
    lines = piping((even(*place) for place in _CONSTELLATION), 0.012, 3)
    dress(
        model,
        "cape",
        (outside, MIDNIGHT),
        (lining(patch(robe, 36, (0.6, 0.93)), 0.04) + cloth(robe, 36, (0.93, 1)), STARLIGHT),
        (cloth(stole, 2, spread(0, 1, 5)), DUSK),
        (edges + moons + lines.paired(), GOLD),
        (stars.paired(), LENS),
        (spun([(0, 0.15), (0.14, 0.42), (0.5, 0.8)], 8), STARLIGHT),
    )
    dress(model, "hips", (band(0.39, 1.8, 0.17, 0.05).scale(1, 1, 0.86), GOLD))


def _arms(model: Model) -> None:
    sleeve = [(0.31, 1.44), (0.21, 1.66), (0.17, 1.9), (0.18, 2.25), (0.1, 2.5)]
    for shape, colour, bone in (
        (spun(sleeve, 12), MIDNIGHT, "whole_arm"),
        (band(0.305, 1.46, 0.09, 0.025, 12), GOLD, "forearm"),
        (lathe([(0, 1.42), (0.28, 1.43)], 12, caps=False), STARLIGHT, "forearm"),
        (lathe([(0.085, 1.3), (0.095, 1.46)], 8), MOONLIT, "forearm"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)
    dress(model, "weapon", (fist(0.3).at(*BUILD.grip().at), MOONLIT))
    left = hand(0.32, 0.35, 0.6).at(BUILD.shoulder[0] - 0.05, 1.16, 0)
    dress(model, "forearm_l", (left, MOONLIT))


def _orrery(model: Model) -> dict[str, Bone]:
    for bone, radius, planets in (
        ("outer", 0.9, ((0.17, 0, SUN), (0.12, 130, STARLIGHT), (0.1, 235, LENS))),
        ("inner", 0.66, ((0.11, 60, LENS), (0.09, 240, SUN))),
    ):
        worlds = (
            (sphere(size, 10, 6).at(*polar(radius, angle), 0), colour)
            for size, angle, colour in planets
        )
        ring = (torus(radius, 0.035, 28, 4).turn(x=90), GOLD)
        dress(model, bone, ring, *worlds, place=lambda shape: shape.at(*_HALO))
    ticks = lathe([(0.035, 0.9), (0, 1.06)], 4).around(12, "z").turn(z=15)
    dress(model, "outer", (ticks.at(*_HALO), GOLD))
    # Modelled small enough to hide in the hood, until a clip swells it.
    crown = star(0.03, 0.012).turn(x=-60).at(0, 0.04, 0.14).around(6)
    dress(model, "stars", (crown.at(*_STARS), SUN), smooth=False)
    return {
        "outer": Bone("chest", _HALO, lambda pose: (-18, 0, pose.key)),
        "inner": Bone("chest", _HALO, lambda pose: (-10, 12, -pose.key)),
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
        collars = join(band(radius, y, 0.1, 0.035, 12) for y in (low + 0.03, high - 0.06))
        return (lathe([(radius, low), (radius, high - 0.05)], 12), DUSK), (collars, GOLD)

    def held(shape: Shape) -> Shape:
        return shape.at(*BUILD.grip().at)

    shaft = lathe([(0, -1.3), (0.09, -1.08), (0.05, -0.98), (0.05, 0.24), (0.11, 0.34)], 8)
    dress(model, "weapon", (shaft, GOLD), *draw(0.11, 0.3, 0.8), *draw(0.17, 0.8, 1.75), place=held)
    hood = lathe([(0.26, 1.76), (0.3, 1.88), (0.37, 1.97), (0.3, 2.0)], 14)
    dress(
        model,
        "objective",
        *draw(0.24, 1.2, 1.8),
        (hood + star(0.13, 0.04).at(0, 1.49, 0.24).around(4), GOLD),
        (spun([(0.3, 1.99), (0.2, 2.08), (0, 2.12)], 14), LENS),
        place=held,
    )


def figure() -> Figure:
    model = Model()
    for add in (_head, _mantle, _robe, _arms, _telescope):
        add(model)
    bones = {"weapon": BUILD.grip(), "cape": Bone("hips", (0, 1.8, 0)), **_orrery(model)}
    bones["objective"] = Bone("weapon", BUILD.grip().at, slide=lambda pose: (0, pose.extend, 0))
    arms = {name: stops for name, stops in BUILD.joints().items() if "leg" not in name}
    drapes = {"cape": ((0.5, "cape"), (1.8, "hips")), "beard": ((2.2, "chest"), (2.7, "head"))}
    return Figure("astronomer", model, BUILD, CLIPS, 9000, bones, {**arms, **drapes})
