"""The mower, and the Reeve who is its master: one body of straw, at two sizes."""

from collections.abc import Sequence

from example_mod.colours import DARK, GOURD, LEAF, LINEN, SAP, STEEL, STRAW, TIMBER, WHEAT, WOAD
from example_mod.creatures import strawmen_clips
from example_mod.plants import ear, gourd, grin, rosette, scythe_blade
from figures.domains import glare, rags
from figures.parts import dress
from figures.pose import Clip
from figures.rig import Figure
from figures.skeleton import Build
from toolkit.geometry import Shape
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import box, cone, lathe, sphere, tapered_box

_MOWER_SIZE = 1.15
_REEVE_SIZE = 1.85


def _build(size: float) -> Build:
    return Build(
        hip=(0.15 * size, 0.7 * size, 0),
        knee=0.38 * size,
        waist=0.8 * size,
        neck=(0, 1.32 * size, 0.05 * size),
        shoulder=(0.38 * size, 1.22 * size, 0),
        elbow=0.92 * size,
        hand=0.58 * size,
        second_grip=-0.3 * size,
    )


def _wisps(length: float, count: int, splay: float) -> Shape:
    """Straw that sticks out downward from the origin."""
    return cone(0.05, length, 3).at(0, length / 2, 0).turn(x=180 - splay).around(count)


def _body(smock: Swatch, blade: Swatch) -> Model:
    model, build = Model(), _build(1)
    dress(
        model,
        "chest",
        (lathe([(0.2, 0.78), (0.33, 1.2), (0.12, 1.36)], 7).scale(1, 1, 0.75), smock),
        (_wisps(0.36, 7, 75).at(0, 1.38, 0.03), STRAW),
    )
    dress(
        model,
        "hips",
        (rags([(0.34, 0.55), (0.2, 0.84)], 0.1, 10).scale(1, 1, 0.85), smock),
        (lathe([(0.24, 0.78), (0.23, 0.87)], 7, caps=False), TIMBER),
    )
    for shape, colour, bone in (
        (lathe([(0.09, 0.9), (0.13, 1.22), (0, 1.3)], 5), smock, "arm"),
        (
            lathe([(0.11, 0.72), (0.07, 0.94)], 5) + _wisps(0.26, 4, 20).at(0, 0.76, 0),
            STRAW,
            "forearm",
        ),
        (lathe([(0.1, 0.34), (0.1, 0.72)], 4), STRAW, "thigh"),
        (lathe([(0.04, 0.05), (0.05, 0.4)], 4), TIMBER, "shin"),
        (tapered_box((0.18, 0.32), (0.14, 0.18), 0.12, 0).on(0, 0, 0.06), TIMBER, "shin"),
    ):
        build.add_limbs(model, shape, colour, bone)
    dress(
        model,
        "weapon",
        (lathe([(0.04, -0.5), (0.045, 1.25)], 4), TIMBER),
        (scythe_blade(1.0).at(0, 1.15, 0), blade),
        place=lambda shape: shape.at(*build.grip().at),
    )
    return model


def _on_neck(shape: Shape) -> Shape:
    return shape.turn(x=-16).at(0, 1.34, 0.08)


def _grown(name: str, small: Model, size: float, clips: Sequence[Clip]) -> Figure:
    model, build = Model(), _build(size)
    model.include(small, lambda shape: shape.scale(size))
    return Figure(name, model, build, clips, 900, {"weapon": build.grip()})


def mower() -> Figure:
    model = _body(WOAD, STEEL)
    hat = lathe([(0.46, 0.27), (0.2, 0.36), (0.14, 0.52), (0, 0.56)], 8)
    dress(
        model,
        "head",
        (sphere(0.22, 7, 4).at(0, 0.16, 0.02), LINEN),
        (glare(0.17).turn(y=22).at(0.09, 0.19, 0.19).paired(), DARK),
        (glare(0.11).turn(y=22).at(0.095, 0.19, 0.205).paired(), SAP),
        (box(0.2, 0.03, 0.04, 0).at(0, 0.05, 0.19), DARK),
        (hat.turn(x=-18).at(0, 0.02, 0), STRAW),
        place=_on_neck,
    )
    return _grown("mower", model, _MOWER_SIZE, strawmen_clips.mower())


def reeve() -> Figure:
    small = _body(LINEN, SAP)
    dress(
        small,
        "head",
        (gourd(0.3), GOURD),
        (grin(0.3), SAP),
        (ear(0.42, 0.045).turn(x=22).at(0, 0.36, 0.15).around(9), STRAW),
        place=_on_neck,
    )
    fan = ear(1.05, 0.06).at(0, 0.1, 0)
    for lean in range(-75, 76, 25):
        dress(small, "chest", (fan.turn(z=lean).turn(x=-22).at(0, 1.1, -0.2), WHEAT))
    dress(small, "chest", (rosette(0.34, 5, -12).at(0.36, 1.36, 0).paired(), LEAF))
    return _grown("reeve", small, _REEVE_SIZE, strawmen_clips.reeve(_REEVE_SIZE))
