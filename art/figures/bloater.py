"""The bloater: an orange puffer fish, swollen with gas, on a pair of webbed feet."""

from figures.bloater_clips import CLIPS
from figures.domains import HOLLOW, spike
from figures.eras import BONE
from figures.parts import disc, dress
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, extrude, lathe, sphere, torus

HIDE = swatch("#ff9430", "#f0c060", glow=0.1)
BELLY = swatch("#fff4dc", "#dcc0a0", glow=0.08)
FIN = swatch("#b060c8", "#60308c", glow=0.1)
GAS = swatch("#e4ff70", "#88e028", glow=1.0)

BUILD = Build(hip=(0.28, 0.46, 0), knee=0.24, waist=0.5)
_CENTRE = (0, 0.96, 0)
_RADIUS = 0.62
_FIN = (0.58, 0.9, 0.08)


def _on_skin(shape: Shape, elevation: float, bearing: float) -> Shape:
    """Set a shape that faces +Z on the body."""
    return shape.at(0, 0, _RADIUS - 0.04).turn(x=-elevation, y=bearing)


def _fan(length: float) -> Shape:
    """A ribbed fin that spreads along +X."""
    half = [(0, 0.16), (0.8, 0.6), (0.74, 0.24)]
    return extrude([*half, (1, 0), *((x, -y) for x, y in reversed(half))], 0.1, 0).scale(length)


def _body(model: Model) -> None:
    ball = sphere(_RADIUS, 12, 8)
    rows = ((78, (0, 120, 240)), (52, (55, 115, 180, 245, 305)), (22, (75, 125, 180, 235, 285)))
    spots = [
        (up, about) for up, row in (*rows, (-12, (50, 120, 160, 200, 240, 310))) for about in row
    ]
    spines = join(_on_skin(spike((0, 0, 0), (0, 0, 0.24), 0.065), *spot) for spot in spots)
    boils = ((56, 0), (55, 85), (42, 150), (55, -85), (42, -150), (20, 100), (20, -100))

    def eye(shape: Shape) -> Shape:
        return _on_skin(shape, 30, 29).paired()

    dress(
        model,
        "body",
        (ball.where(lambda centre, _: centre[1] > 0), HIDE),
        (ball.where(lambda centre, _: centre[1] < 0), BELLY),
        (spines, FIN),
        (join(_on_skin(disc(0.1, 0.09, 6), *boil) for boil in boils), GAS),
        (eye(disc(0.17, 0.11)), BONE),
        (eye(disc(0.075, 0.03, 6).at(-0.02, -0.02, 0.11)), HOLLOW),
        (eye(box(0.34, 0.09, 0.16, 0).turn(z=22).at(-0.01, 0.12, 0.07)), FIN),
        (_on_skin(torus(0.13, 0.06, 8, 4).turn(x=90).scale(1.25, 1, 1).at(0, 0, 0.09), 2, 0), FIN),
        (_on_skin(disc(0.14, 0.09), 2, 0), HOLLOW),
        (_fan(0.5).turn(x=60).turn(z=20, y=90).at(0, 0, -0.56), FIN),
        place=lambda shape: shape.at(*_CENTRE),
    )
    fin = _fan(0.42).turn(x=-55, y=15).at(*_FIN)
    dress(model, "fin_l", (fin, FIN))
    dress(model, "fin_r", (fin.mirrored(), FIN))
    for shape, colour, bone in (
        (lathe([(0.07, 0.03), (0.075, 0.18), (0.095, 0.3), (0.13, 0.5)], 5), BELLY, "whole_leg"),
        (_fan(0.44).turn(x=90, y=-90).scale(1, 2, 1).on(0, 0, -0.08), FIN, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _shred(index: int) -> Bone:
    """Scraps of hide that lie hidden in the body until it bursts."""
    return Bone(
        "hips",
        _CENTRE,
        lambda pose: (0, 40 * pose.extend, 0),
        slide=lambda pose: (
            (-1, 1, 0)[index] * pose.extend,
            -0.72 * pose.settle,
            (0.5, 0.5, -1)[index] * pose.extend,
        ),
    )


def figure() -> Figure:
    model = Model()
    _body(model)
    x, y, z = _FIN
    bones = {
        "body": Bone("chest", _CENTRE, swells=True),
        "fin_l": Bone("body", _FIN, lambda pose: (0, 0, pose.jaw)),
        "fin_r": Bone("body", (-x, y, z), lambda pose: (0, 0, -pose.jaw)),
    }
    scrap = lathe([(0.24, 0), (0.15, 0.07), (0, 0.09)], 5).jitter(0.03, 4)
    for index in range(3):
        bones[f"shred_{index}"] = _shred(index)
        dress(
            model,
            f"shred_{index}",
            (scrap.at(0.2, 0, 0), HIDE),
            (spike((0.2, 0.05, 0), (0.24, 0.28, 0), 0.06), FIN),
            (sphere(0.11, 5, 3).at(-0.3, 0.03, 0.15), GAS),
            place=lambda shape: shape.at(*_CENTRE),
        )
    return Figure("bloater", model, BUILD, CLIPS, 1300, bones, BUILD.joints())
