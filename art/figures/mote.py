"""The mote: a hovering imp in the shape of a star, with a dark face and a comet's tail."""

from figures.eras import NIGHT, gem
from figures.mote_clips import CLIPS
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import cone, extrude, lathe, sphere

TWINKLE = swatch("#fff0a0", "#ffb840", glow=1.0)
ROSE_QUARTZ = swatch("#ffe0ec", "#e090b8", glow=0.1)

_HEART = (0, 0.52, 0)
BUILD = Build(hip=_HEART, waist=_HEART[1])


def _facing_up(shape: Shape) -> Shape:
    """A face that looked straight ahead would be lost to the high camera."""
    return shape.turn(x=-25).at(*_HEART)


def _body(model: Model) -> None:
    model.add(_facing_up(sphere(0.2, 8, 5)), ROSE_QUARTZ, bone="chest", smooth=True, shade=(0.3, 1))
    face = lathe([(0.16, 0.11), (0.13, 0.19), (0, 0.215)], 8).turn(x=90)
    model.add(_facing_up(face), NIGHT, bone="chest", shade=(0, 0.3))
    eye = extrude([(0.02, -0.02), (0.1, -0.015), (0.125, 0.08), (0.02, 0.03)], 0.05, 0)
    model.add(_facing_up(eye.at(0, 0, 0.2).paired()), TWINKLE, bone="chest", shade=(0.8, 1))
    fang = cone(0.028, 0.08, 3).turn(x=170).at(0.045, -0.09, 0.21)
    model.add(_facing_up(fang.paired()), ROSE_QUARTZ, bone="chest")
    tail = join(
        gem(size).at(0, y, z)
        for size, y, z in ((0.08, 0.42, -0.3), (0.055, 0.35, -0.45), (0.035, 0.33, -0.57))
    )
    model.add(tail, TWINKLE, bone="hips")


def _spikes(model: Model) -> None:
    point = lathe([(0.12, 0.1), (0.13, 0.18), (0.075, 0.29)], 4).around(5, "z")
    tip = lathe([(0.075, 0.29), (0, 0.44)], 4).around(5, "z")
    quills = lathe([(0.09, 0.12), (0, 0.42)], 4).turn(x=-45, z=36).around(5, "z")
    for shape, colour in ((point, ROSE_QUARTZ), (tip + quills, TWINKLE)):
        model.add(shape.at(*_HEART), colour, bone="spikes", shade=(0.4, 1))


def figure() -> Figure:
    model = Model()
    _body(model)
    _spikes(model)
    spikes = Bone("chest", _HEART, lambda pose: (-25, 0, pose.key), swells=True)
    return Figure("mote", model, BUILD, CLIPS, 1200, {"spikes": spikes}, keeps_facets=True)
