"""The training dummy: straw and sacking on a post, with a target painted on each side."""

from figures.dummy_clips import CLIPS
from figures.rig import Figure
from figures.skeleton import Build
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, cone, lathe, sphere

STRAW = swatch("#ffe98c", "#dca63c")
SACK = swatch("#f0d6a4", "#b98f5c")
WOOD = swatch("#a96a3e", "#5d3526")
ROPE = swatch("#6b4630", "#3a261e")
WOAD = swatch("#5060c8", "#343c90")
WHITE = swatch("#fffaf0", "#efe2cc")

# The foot is the hips and the post is the chest, so that it all rocks from the ground.
BUILD = Build(hip=(0, 0.05, 0), waist=0.2, neck=(0, 1.28, 0))


def _tuft(radius: float, length: float, stalks: int) -> Shape:
    """Straw that splays upward from the origin."""
    stalk = cone(0.06, length, 3).at(0, length / 2, 0).turn(x=28).at(0, 0, radius)
    return stalk.around(stalks).jitter(0.012)


def _post(model: Model) -> None:
    foot = box(0.8, 0.1, 0.16, 0.025).on(0, 0, 0)
    model.add(foot.turn(y=45) + foot.scale(1, 1.2, 1).turn(y=-45), WOOD, bone="hips")
    model.add(lathe([(0.16, 0.08), (0.12, 0.24)], 6), ROPE, bone="hips")
    model.add(lathe([(0.065, 0.14), (0.065, 0.7)], 6), WOOD, bone="chest")


def _body(model: Model) -> None:
    sack = lathe([(0.17, 0.6), (0.29, 0.76), (0.31, 1.05), (0.24, 1.22), (0.08, 1.3)], 8)
    model.add(sack.scale(1, 1, 0.72), SACK, bone="chest", smooth=True)
    model.add(lathe([(0.19, 0.58), (0.22, 0.65)], 8).scale(1, 1, 0.8), ROPE, bone="chest")
    model.add(_tuft(0.11, 0.24, 7).turn(x=180).at(0, 0.62, 0), STRAW, bone="chest")
    for shape, colour in (
        (lathe([(0.11, 0.2), (0.1, 0.52)], 6), SACK),
        (lathe([(0.115, 0.48), (0.115, 0.54)], 6), ROPE),
        (_tuft(0.045, 0.22, 5).at(0, 0.53, 0), STRAW),
    ):
        model.add(shape.turn(z=-86).at(0, 1.12, 0).paired(), colour, bone="chest", shade=(0.4, 1))
    for index, (radius, colour) in enumerate(((0.26, WOAD), (0.18, WHITE), (0.095, WOAD))):
        ring = lathe([(radius, -0.1 if index == 0 else 0), (radius, 0.012 * (index + 1))], 10)
        model.add(ring.turn(x=76).at(0, 0.96, 0.24).around(2), colour, bone="chest")


def _head(model: Model) -> None:
    model.add(sphere(0.19, 8, 5).at(0, 1.44, 0), SACK, bone="head", smooth=True, shade=(0.4, 1))
    model.add(lathe([(0.13, 1.26), (0.13, 1.32)], 6), WOAD, bone="head")
    model.add(_tuft(0.035, 0.15, 5).at(0, 1.58, 0), STRAW, bone="head")
    cross = join(box(0.11, 0.028, 0.03, 0).turn(z=angle) for angle in (45, -45))
    model.add(cross.at(0, 0, 0.175).turn(x=-16, y=26).at(0, 1.44, 0).paired(), ROPE, bone="head")


def figure() -> Figure:
    model = Model()
    for add in (_post, _body, _head):
        add(model)
    return Figure("dummy", model, BUILD, CLIPS, 1200)
