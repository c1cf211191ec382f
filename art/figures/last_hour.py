"""The Last Hour: a hooded colossus with a cracked clock for a chest, overgrown by every era."""

from figures.domains import glare, rags
from figures.eras import BONE, BRASS, COPPER, FIRE, LIVE_CORAL, LURE, STARLIGHT, barnacle, coral
from figures.last_hour_clips import CLIPS
from figures.parts import arc, cog, crystal, disc, dress, polar
from figures.rig import Bone, Build, Figure
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, extrude, lathe, rock, tapered_box, torus, tube

PALL = swatch("#706888", "#241e32", glow=0.1)
VOID = swatch("#141020", "#08060c")
BASALT = swatch("#9490a4", "#484458")
DIAL = swatch("#fff8e0", "#e4cc98", glow=0.45)
RIFT = swatch("#7c34e8", "#4818a0", glow=0.8)
GILT = swatch("#fff0b0", "#e0a038", glow=0.35)

BUILD = Build(
    hip=(0.46, 1.6, 0),
    knee=0.9,
    waist=2.0,
    neck=(0, 3.66, 0.05),
    shoulder=(1.36, 3.3, 0),
    elbow=2.5,
    hand=1.66,
)
_CLOCK = (0, 2.82, 0.8)
# The dial leans back, to face the camera.
_LEAN = -24
_WHEEL = (0, 3.2, -0.92)
_LEFT_FIST = (BUILD.shoulder[0], BUILD.hand, 0)


def _hand(length: float, width: float, depth: float) -> Shape:
    """A clock's hand, with a spade near its tip, that points along +Y."""
    half = [(0.3, 0), (0.62, 0.14), (0.3, 0.52), (1, 0.62), (0.4, 0.78)]
    outline = [*half, (0, 1), *((-x, y) for x, y in reversed(half))]
    return extrude([(x * width, y * length) for x, y in outline], depth, 0)


def _hood(model: Model) -> None:
    cowl = [(0, 3.55, 0), (0, 4.0, 0.02), (0, 4.4, -0.06), (0, 4.8, -0.4)]
    dress(model, "head", (tube(cowl, [0.62, 0.68, 0.5, 0], 8), PALL))
    opening = [(0, -0.4), (0.3, -0.28), (0.38, 0.05), (0, 0.5), (-0.38, 0.05), (-0.3, -0.28)]
    dress(
        model,
        "head",
        (extrude(opening, 0.3, 0).at(0, 0, -0.12), VOID),
        (tube([(x, y, 0.02) for x, y in (*opening, opening[0])], 0.06, 4), GILT),
        (glare(0.2).at(0.15, -0.02, 0.03).paired(), DIAL),
        place=lambda shape: shape.scale(1.15).turn(x=-22).at(0, 4.16, 0.62),
    )


def _clock(model: Model) -> None:
    marks = join(
        box(0.07 if hour % 3 else 0.13, 0.18, 0.04, 0).at(0, 0.6, 0.05).turn(z=30 * hour)
        for hour in range(12)
    )
    cracks = join(
        tube(
            [(*polar(radius, angle), 0.05) for radius, angle in path], [0.02, 0.05, 0.045, 0.07], 4
        )
        for path in (
            ((0.05, 0), (0.3, 62), (0.5, 36), (0.78, 50)),
            ((0.05, 0), (0.28, 190), (0.5, 222), (0.78, 202)),
            ((0.3, 62), (0.4, 96), (0.58, 102), (0.78, 128)),
        )
    )
    dress(
        model,
        "clock",
        (lathe([(0.8, -0.6), (0.88, 0)], 14).turn(x=90), COPPER),
        (torus(0.83, 0.1, 14, 4).turn(x=90).at(0, 0, 0.03), BRASS),
        (lathe([(0.78, 0), (0.78, 0.04)], 14).turn(x=90), DIAL),
        (marks + _hand(0.42, 0.13, 0.04).turn(z=32).at(0, 0, 0.09), VOID),
        (cracks, RIFT),
        (disc(0.11, 0.18), BRASS),
        place=lambda shape: shape.turn(x=_LEAN).at(*_CLOCK),
    )
    dress(model, "minute", (_hand(0.68, 0.11, 0.04).at(0, 0, 0.13).at(*_CLOCK), VOID))


def _body(model: Model) -> None:
    torso = lathe([(0.62, 1.95), (0.92, 2.6), (1.15, 3.3), (0.5, 3.7)], 10)
    dress(
        model,
        "chest",
        (torso.scale(1, 1, 0.62), PALL),
        (
            rags([(1.3, 3.2), (1.1, 3.55), (0.5, 3.82)], 0.4, 16).scale(1, 1, 0.55).at(0, 0, -0.14),
            PALL,
        ),
        (rock(1.0, 0.7, 1.0, 5).at(1.36, 3.46, 0).paired(), BASALT),
    )
    dress(
        model,
        "hips",
        (rags([(1.25, 0.6), (0.95, 1.3), (0.62, 2.05)], 0.36, 18).scale(1, 1, 0.82), PALL),
        (lathe([(1.39, 0.6), (1.31, 0.74)], 18, caps=False).scale(1, 1, 0.82), GILT),
        (tube([(0, 1.95, 0.62), (0, 1.2, 0.95)], 0.05, 4), BRASS),
        (disc(0.26, 0.1, 10).turn(x=-24).at(0, 1.1, 1.0), GILT),
    )
    dress(model, "hips", (lathe([(0.76, 1.85), (0.72, 2.1)], 10).scale(1, 1, 0.82), COPPER))
    for shape, colour, bone in (
        (lathe([(0.34, 2.42), (0.3, 3.3)], 7), PALL, "arm"),
        (lathe([(0.34, 1.92), (0.36, 2.2), (0.22, 2.56)], 7), BASALT, "forearm"),
        (lathe([(0.38, 1.86), (0.39, 2.0)], 7), BRASS, "forearm"),
        (lathe([(0.2, 0.85), (0.22, 1.7)], 5), VOID, "thigh"),
        (lathe([(0.24, 0.2), (0.24, 0.95)], 6), BASALT, "shin"),
        (tapered_box((0.56, 0.95), (0.44, 0.6), 0.3, 0.06).on(0, 0, 0.16), BASALT, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _growths(model: Model) -> None:
    """The Drowned has its right shoulder, the Astral its left, and the Factory its back."""
    reef = join(
        coral(size).turn(x=x, z=z, y=y).at(-1.36 - z / 200, 3.62, x / 120)
        for size, x, y, z in ((1.1, 0, 0, 22), (0.75, 35, 20, 35), (0.8, -35, -20, 20))
    )
    shells = join(barnacle(0.17).turn(x=50).at(x, 3.6, 0.38) for x in (-1.08, -1.4))
    shards = join(
        crystal(size).turn(x=x, z=z).at(1.3 - z / 220, 3.55, x / 130)
        for size, x, z in (
            (1.25, 0, -20),
            (0.85, 32, -32),
            (0.9, -32, -28),
            (0.75, 0, -62),
            (0.55, 35, 8),
        )
    )
    dress(
        model,
        "chest",
        (reef, LIVE_CORAL),
        (shells, BONE),
        (crystal(0.3, 0.3).turn(x=50, z=30).at(-1.68, 3.5, 0.28), LURE),
        (shards, STARLIGHT),
        (cog(0.5, 0.2, 7).at(-0.5, 2.25, -0.66), COPPER),
        smooth=False,
    )
    dress(
        model,
        "hips",
        (cog(0.42, 0.14).turn(x=-22, y=48).at(0.68, 1.42, 0.52), BRASS),
        (disc(0.15, 0.14).turn(x=-22, y=48).at(0.68, 1.42, 0.52), FIRE),
        (coral(0.65).turn(x=35, z=35).at(-0.8, 0.85, 0.65), LIVE_CORAL),
        (crystal(0.7).turn(x=-45, z=-25).at(0.5, 0.9, -0.78), STARLIGHT),
        smooth=False,
    )


def _wheel(model: Model) -> None:
    """It is the same after a quarter turn, which is as far as the minute hand drives it."""
    teeth = tapered_box((0.3, 0.2), (0.18, 0.2), 0.26, 0).at(0, 1.1, 0).around(12, "z")
    spokes = box(0.16, 0.8, 0.12, 0).at(0, 0.5, 0).around(4, "z")
    dress(
        model,
        "wheel",
        (arc(0.78, 1.02, 0, 90, 0.2, 3).around(4, "z") + teeth, BRASS),
        (spokes, COPPER),
        (disc(0.3, 0.18).turn(y=180), FIRE),
        place=lambda shape: shape.at(*_WHEEL),
        smooth=False,
    )


def _blades(model: Model) -> None:
    for bone, fist, length, width in (
        ("weapon", BUILD.grip().at, 2.6, 0.38),
        ("left_weapon", _LEFT_FIST, 2.15, 0.48),
    ):
        blade = _hand(length, width, 0.12).at(0, 0.4, 0)
        eye = torus(0.2, 0.07, 8, 4).turn(x=90).at(0, -0.52, 0)
        inlay = _hand(0.3 * length, 0.5 * width, 0.16).at(0, 0.4 + 0.5 * length, 0)
        for shape, colour in (
            (blade + eye + box(0.14, 0.8, 0.12, 0), GILT),
            (inlay, VOID),
            (box(0.52, 0.52, 0.52, 0.1), BASALT),
        ):
            dress(model, bone, (shape.at(*fist), colour), smooth=False)


def figure() -> Figure:
    model = Model()
    for add in (_hood, _clock, _body, _growths, _wheel, _blades):
        add(model)
    bones = {
        "weapon": BUILD.grip(),
        "left_weapon": Bone("forearm_l", _LEFT_FIST),
        "clock": Bone("chest", _CLOCK, swells=True),
        "minute": Bone("clock", _CLOCK, lambda pose: (_LEAN, 0, -pose.key)),
        "wheel": Bone("chest", _WHEEL, lambda pose: (16, 0, pose.key / 4)),
    }
    return Figure("last_hour", model, BUILD, CLIPS, 4600, bones)
