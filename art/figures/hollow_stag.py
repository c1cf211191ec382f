"""The Hollow Stag: a black giant with a bare skull, whose ribs cage a heart of violet blight."""

from collections.abc import Mapping

from figures.domains import HOLLOW, glare
from figures.forms import along, curve, limb, pebble, spun, trunk
from figures.hollow_stag_clips import CLIPS, SIZE
from figures.parts import dress
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.skin import eased
from toolkit.geometry import Points, Shape, Vec3, join
from toolkit.model import Model
from toolkit.palette import swatch

HIDE = swatch("#3c3048", "#120e1a", glow=0.05)
MANE = swatch("#2a2036", "#4c3468", glow=0.08)
ANTLER = swatch("#54446c", "#1c1424", glow=0.08)
SKULL = swatch("#e8dcd8", "#84748c", glow=0.08)
BLIGHT = swatch("#d878ff", "#9428f0", glow=1.0)

BUILD = Build(
    hip=(0.4, 1.6, -1.0),
    knee=0.85,
    waist=1.75,
    neck=(0, 2.6, 1.15),
    shoulder=(0.5, 1.7, 0.62),
    elbow=0.9,
    on_all_fours=True,
)
_HEART: Vec3 = (0, 1.8, -0.18)
_BEAM = (
    (0.14, 2.96, 1.3, 0.13),
    (0.58, 3.25, 1.15, 0.13),
    (1.15, 3.42, 1.05, 0.12),
    (1.6, 3.75, 1.1, 0.095),
    (1.72, 4.3, 1.3, 0.05),
)
# Each tine leaves a joint of the beam, bends once, and ends in a light.
_TINES: tuple[tuple[int, Vec3, Vec3], ...] = (
    (1, (0.58, 3.32, 1.56), (0.46, 3.58, 1.86)),
    (1, (0.55, 3.66, 0.95), (0.38, 4.0, 0.9)),
    (2, (1.2, 3.48, 1.52), (1.1, 3.76, 1.86)),
    (2, (1.1, 3.8, 0.75), (0.94, 4.18, 0.62)),
    (3, (1.88, 3.72, 1.42), (2.0, 3.92, 1.72)),
    (3, (1.85, 3.86, 0.76), (1.9, 4.14, 0.52)),
)
_NECK = ((0, 1.85, 0.55, 0.52), (0, 2.28, 0.92, 0.42), (0, 2.62, 1.14, 0.3), (0, 2.84, 1.26, 0.2))


def _barrel(*slices: tuple[float, float, float, float], sides: int = 14) -> Shape:
    """A body along Z, through (z, half width, top, bottom) slices."""
    return trunk([(z, x, -top, -bottom) for z, x, top, bottom in slices], sides).turn(x=90)


def _lock(length: float) -> Shape:
    """A tuft of mane that leaves the origin along +Z and droops."""
    rows = [(0, 0, 0, 0.1), (0, 0.02, 0.4, 0.13), (0, -0.12, 0.75, 0.08), (0, -0.3, 1, 0)]
    return limb(rows, 6, 1).scale(1.5 * length, length, length)


def _light(before: Vec3, tip: Vec3) -> Shape:
    x, y, z = (end + 0.55 * (end - start) for start, end in zip(before, tip, strict=True))
    return limb([(*tip, 0.085), (x, y + 0.12, z, 0)], 6, 1)


def _head(model: Model) -> None:
    skull = _barrel(
        (1.04, 0.14, 2.9, 2.6),
        (1.28, 0.34, 3.08, 2.48),
        (1.6, 0.33, 3.02, 2.46),
        (1.92, 0.19, 2.76, 2.42),
        (2.24, 0.15, 2.6, 2.38),
        (2.36, 0.06, 2.48, 2.38),
    )
    tines = join(
        limb([(*_BEAM[at][:3], 0.1), (*bend, 0.078), (*tip, 0.05)], 6, 3)
        for at, bend, tip in _TINES
    )
    lights = join(_light(bend, tip) for _, bend, tip in _TINES) + _light(_BEAM[3][:3], _BEAM[4][:3])
    brow = limb([(0.05, 2.86, 1.82, 0.03), (0.2, 3.0, 1.62, 0.06), (0.35, 2.94, 1.4, 0.03)], 6)
    ear = limb([(0.26, 2.82, 1.25, 0.06), (0.55, 2.86, 1.16, 0.13), (0.88, 2.96, 1.05, 0)], 6)
    teeth = join(
        limb([(x, 2.5, z, 0.04), (x, 2.3, z + 0.02, 0)], 5, 1)
        for x, z in ((0.13, 1.85), (0.11, 2.0), (0.09, 2.15))
    )
    dress(
        model,
        "head",
        (skull + (brow + teeth).paired(), SKULL),
        (pebble(0.3, 0.2, 0.4).turn(x=28, y=-24).at(0.175, 2.83, 1.65).paired(), HOLLOW),
        (glare(0.17, 0.1).turn(x=-42, y=42).at(0.22, 2.86, 1.71).paired(), BLIGHT),
        (pebble(0.07, 0.08, 0.26, 0, 6).turn(x=28).at(0.05, 2.59, 2.19).paired(), HOLLOW),
        (ear.paired(), HIDE),
        ((limb(_BEAM, 8, 3) + tines).paired(), ANTLER),
        (lights.paired(), BLIGHT),
    )
    jaw = _barrel(
        (1.3, 0.22, 2.5, 2.26), (1.75, 0.17, 2.4, 2.24), (2.22, 0.08, 2.36, 2.27), sides=8
    )
    dress(model, "jaw", (jaw, SKULL), (pebble(0.2, 0.12, 0.8, 0, 6).at(0, 2.39, 1.7), BLIGHT))


def _body(model: Model) -> None:
    breast = _barrel(
        (0.14, 0.3, 2.3, 1.5),
        (0.36, 0.56, 2.5, 1.24),
        (0.72, 0.6, 2.48, 1.18),
        (1.1, 0.25, 2.1, 1.55),
    )
    rump = _barrel(
        (-1.54, 0.16, 2.0, 1.65),
        (-1.25, 0.44, 2.2, 1.36),
        (-0.88, 0.44, 2.25, 1.4),
        (-0.58, 0.22, 2.2, 1.7),
    )
    back = ((0, 2.42, 0.4, 0.12), (0, 2.3, -0.3, 0.1), (0, 2.16, -1.0, 0.1), (0, 2.0, -1.45, 0.06))
    ribs = join(
        limb(
            [
                (0, top, z, 0.06),
                (0.72 * x, top - 0.16, z, 0.065),
                (x, 1.75, z - 0.05, 0.06),
                (0.2, 1.28, z, 0),
            ],
            6,
        )
        for z, top, x in (
            (0.14, 2.38, 0.62),
            (-0.1, 2.34, 0.6),
            (-0.34, 2.29, 0.54),
            (-0.56, 2.24, 0.45),
        )
    )
    thorns = join(
        limb([(0, y, z, 0.09), (0, y + 0.24, z - 0.06, 0.06), (0, y + 0.42, z - 0.26, 0)], 5, 1)
        for _, y, z, _ in curve(back, 2)[1:-1]
    )
    tail = join(_lock(0.7).turn(y=yaw) for yaw in (158, 180, 202)).at(0, 2.02, -1.36)
    dress(model, "hips", (rump, HIDE), (tail, MANE))
    dress(
        model,
        "chest",
        (breast + limb(_NECK, 12), HIDE),
        (limb(back, 6) + ribs.paired() + thorns, ANTLER),
    )
    for share, length in ((0.8, 0.7), (0.58, 0.9), (0.36, 1.05)):
        _, y, z, radius = along(_NECK, share)
        ruff = join(
            _lock(length).turn(x=48).at(0, 0, 0.72 * radius).turn(y=yaw + 60 * share)
            for yaw in range(0, 360, 36)
        )
        dress(model, "chest", (ruff.turn(x=28).at(0, y + 0.1, z), MANE))
    dress(model, "heart", (pebble(0.74, 0.8, 0.95).at(*_HEART), BLIGHT))


def _legs(model: Model) -> None:
    leg = (
        (0.2, 0.13, 0.15, -0.13),
        (0.45, 0.09, 0.09, -0.11),
        (0.85, 0.14, 0.15, -0.16),
        (1.1, 0.16, 0.17, -0.2),
        (1.55, 0.29, 0.38, -0.36),
        (1.9, 0.22, 0.3, -0.3),
        (2.1, 0.04, 0.06, -0.06),
    )
    hoof = spun([(0.125, 0), (0.115, 0.12), (0.06, 0.28)], 8, 1).scale(1, 1, 1.8).at(0.1, 0, 0.07)
    fetlock = join(
        _lock(0.42).turn(x=52).at(0, 0.56, 0.05).turn(y=yaw) for yaw in (70, 145, 215, 290)
    )
    for whole, lower in (("whole_arm", "forearm"), ("whole_leg", "shin")):
        BUILD.add_limbs(model, trunk(leg, 10), HIDE, whole)
        BUILD.add_limbs(model, hoof.paired(), ANTLER, lower)
        BUILD.add_limbs(model, fetlock, MANE, lower)


def _backbone(points: Points) -> Mapping[str, Points]:
    """A beast bends along its length, and its neck rises at a slant."""
    chest = eased(points[:, 2], -0.8, 0.3)
    head = eased(points[:, 1] + points[:, 2], 3.2, 4.1)
    return {"hips": 1 - chest, "chest": chest * (1 - head), "head": chest * head}


def figure() -> Figure:
    model = Model()
    for add in (_head, _body, _legs):
        add(model)
    bones = {"jaw": Bone("head", (0, 2.45, 1.3)), "heart": Bone("chest", _HEART, swells=True)}
    blends = dict.fromkeys(("hips", "chest"), _backbone)
    return Figure("hollow_stag", model, BUILD, CLIPS, 9000, bones, BUILD.joints(), blends, SIZE)
