"""The jaw trap, lying open."""

import math

from allies.colours import BRASS, IRON, SPIRIT, STEEL
from toolkit.geometry import Vec3, join
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, tube

_RADIUS = 0.42


def snare() -> Model:
    model = Model()
    angles = [math.pi * step / 8 for step in range(9)]
    rim: list[Vec3] = [(_RADIUS * math.cos(a), 0, _RADIUS * math.sin(a)) for a in angles]
    tooth = cone(0.07, 0.2, 4).at(0, 0.1, 0).turn(x=-18).at(0, 0, _RADIUS - 0.01)
    teeth = join(tooth.turn(y=degrees) for degrees in range(-65, 66, 26))
    for shape, colour in ((tube(rim, 0.045, 4), BRASS), (teeth, STEEL)):
        model.add(shape.turn(x=-10).at(0, 0.05, 0).around(2), colour, shade=(0.4, 1))
    model.add(box(0.9, 0.04, 0.1).on(0, 0, 0), IRON)
    model.add(cylinder(0.075, 0.16, 8).turn(z=90).on(_RADIUS, 0, 0).paired(), IRON)
    model.add(cylinder(0.2, 0.06).on(0, 0, 0), IRON)
    model.add(cylinder(0.155, 0.04).on(0, 0.05, 0), SPIRIT)
    return model
