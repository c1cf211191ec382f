"""The keystone: an arch of rose sandstone that floats round a star, and whose piers are fists."""

from figures.domains import glare
from figures.eras import NIGHT
from figures.keystone_clips import CLIPS
from figures.parts import arc, dress, polar, star
from figures.pose import Pose
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Vec3, join
from toolkit.model import Model
from toolkit.modifiers import bevelled
from toolkit.palette import swatch
from toolkit.shapes import box, rock, tapered_box

SANDSTONE = swatch("#ffcca4", "#c07860", glow=0.08)
PORPHYRY = swatch("#b88c78", "#6c4c50", glow=0.08)
GOLD = swatch("#ffe08c", "#d09030", glow=0.2)
RUNE = swatch("#f0d8ff", "#a860ff", glow=1.0)

BUILD = Build(hip=(0, 1.15, 0), waist=1.2)
_SPRING = 1.2
_HEART = (0, 1.0, 0)
# The angles between which each stone of the curve lies.
_VOUSSOIRS = ((28, 51), (62, 85))


def _head(model: Model) -> None:
    dress(
        model,
        "chest",
        (tapered_box((0.38, 0.7), (0.74, 0.8), 0.74, 0.06), SANDSTONE),
        (tapered_box((0.8, 0.86), (0.66, 0.7), 0.12, 0).at(0, 0.4, 0), GOLD),
        (star(0.28, 0.05).turn(x=-90).at(0, 0.46, 0), RUNE),
        (glare(0.27).at(0.15, 0.08, 0.37).paired(), NIGHT),
        (glare(0.18).at(0.15, 0.08, 0.39).paired(), RUNE),
        (box(0.2, 0.06, 0.06, 0).at(0, -0.18, 0.35), NIGHT),
        place=lambda shape: shape.turn(x=-14).at(0, 1.92, 0.04),
        smooth=False,
    )
    rubble = join(
        rock(0.2, 0.16, 0.18, seed, 8)
        .at(0, -0.42 - 0.1 * seed, 0.3 - 0.06 * seed)
        .turn(y=125 * seed)
        for seed in range(4)
    )
    heart = star(0.34, 0.12) + star(0.34, 0.12).turn(y=90)
    dress(
        model,
        "heart",
        (heart, RUNE),
        (rubble, PORPHYRY),
        place=lambda s: s.at(*_HEART),
        smooth=False,
    )


def _stones() -> list[tuple[Vec3, Model]]:
    """The left side from the top down, each stone with the point it hangs from."""
    stones = []
    for (start, end), colour in zip(_VOUSSOIRS, (PORPHYRY, SANDSTONE), strict=True):
        stone = Model()
        stone.add(bevelled(arc(0.56, 1.02, start, end, 0.62, 1), 0.05).at(0, _SPRING, 0), colour)
        rune = star(0.16, 0.04).turn(x=-90).at(0, 0.99, 0).turn(z=-(start + end) / 2)
        stone.add(rune.at(0, _SPRING, 0), RUNE)
        x, y = polar(0.8, start)
        stones.append(((x, y + _SPRING, 0.0), stone))
    pier, fist = Model(), Model()
    pier.add(box(0.44, 0.26, 0.54).at(0.82, 1.0, 0), PORPHYRY)
    knuckles = join(box(0.17, 0.26, 0.14, 0.04).at(0.84 + x, 0.3, 0.38) for x in (-0.2, 0, 0.2))
    fist.add(
        tapered_box((0.68, 0.76), (0.56, 0.64), 0.5, 0.06).at(0.84, 0.42, 0) + knuckles, SANDSTONE
    )
    fist.add(box(0.64, 0.09, 0.72, 0).at(0.84, 0.69, 0), GOLD)
    return [*stones, ((0.82, 1.18, 0), pier), ((0.84, 0.76, 0), fist)]


def _link(parent: str, at: Vec3, sign: int, index: int) -> Bone:
    """`extend` unrolls the arch a little at each joint. Once it has fallen, the stones part."""

    def turn(pose: Pose) -> Vec3:
        arm = pose.left if sign > 0 else pose.right
        swing = (arm[0] - Pose().left[0]) / 3
        askew = 11 * pose.settle * (-1) ** index
        return swing, askew, sign * (pose.extend * (1.3, 1, 0.8, 0.5)[index] + askew)

    def slide(pose: Pose) -> Vec3:
        gap = 0.16 * pose.settle + abs(pose.extend) / 600
        return sign * gap * (index < 2), -gap * (index > 0), 0

    return Bone(parent, (sign * at[0], at[1], at[2]), turn, slide=slide)


def figure() -> Figure:
    model = Model()
    _head(model)
    bones = {"heart": Bone("hips", _HEART, lambda pose: (0, pose.key, 0), swells=True)}
    for side, sign in (("l", 1), ("r", -1)):
        parent = "chest"
        for index, (at, stone) in enumerate(_stones()):
            name = f"stone_{index}_{side}"
            bones[name] = _link(parent, at, sign, index)
            dress(
                model,
                name,
                *((p.shape.scale(sign, 1, 1), p.swatch) for p in stone.parts),
                smooth=False,
            )
            parent = name
    return Figure("keystone", model, BUILD, CLIPS, 1600, bones, keeps_facets=True)
