"""Hands with a thumb and four fingers. `size` is the palm's width."""

import math

from figures.forms import limb, pebble
from toolkit.geometry import Shape, join
from toolkit.shapes import tube

# Each finger's place across the palm, and its length.
_FINGERS = ((0.36, 1.0), (0.12, 1.08), (-0.12, 1.0), (-0.35, 0.85))
# Each joint's length, and its whole bend in a fist.
_JOINTS = ((0.36, 48), (0.3, 118), (0.24, 185))


def _digit(joints: list[tuple[float, float, float]], girth: float, claw: float) -> Shape:
    """It ends bluntly, or in a point `claw` longer."""
    reach = 0.3 + claw
    tip = [last + reach * (last - before) for before, last in zip(*joints[-2:], strict=True)]
    rows = [(*joint, girth * (1 - 0.05 * index)) for index, joint in enumerate(joints)]
    return limb([*rows, (*tip, 0 if claw else 0.45 * girth)], 6, 1)


def hand(size: float, curl: float, claw: float = 0) -> Shape:
    """A left hand that hangs from +Y with its thumb forward. At `curl` 1 it grips the Z axis."""
    girth = 0.125 if claw else 0.145
    digits = []
    for z, length in _FINGERS:
        joints = [(0.27, -0.02, z)]
        for span, bend in _JOINTS:
            x, y, across = joints[-1]
            angle, step = math.radians(bend * curl), span * length * (1 + 0.4 * (1 - curl))
            fan = 0.3 * z * (1 - curl)
            joints.append((x - step * math.sin(angle), y - step * math.cos(angle), across + fan))
        digits.append(_digit(joints, girth, claw))
    thumb = [(0.12, 0.42, 0.25), (-0.14, 0.3, 0.62 - 0.1 * curl), (-0.34, 0.05, 0.8 - 0.42 * curl)]
    palm = pebble(0.56, 0.82, 1.0, 0.4, 8).at(0.17, 0.26, 0)
    return (palm + join(digits) + _digit(thumb, 1.2 * girth, claw / 2)).scale(size)


def fist(size: float, twist: float = 0) -> Shape:
    """A right hand round the Y axis, with its wrist uppermost when a weapon has this twist."""
    return hand(size, 1).mirrored().turn(x=-90, y=-twist)


def mitten(size: float) -> Shape:
    """A left hand for one of a crowd: a thumb, and the fingers as one."""
    fingers = [(0.1, 0.7, 0), (0.16, 0.1, 0), (-0.05, -0.35, 0), (-0.42, -0.42, 0)]
    thumb = tube([(0.05, 0.4, 0.25), (-0.2, 0.2, 0.62), (-0.36, -0.08, 0.6)], [0.2, 0.19, 0.1], 4)
    return (tube(fingers, [0.25, 0.38, 0.32, 0.17], 6).scale(1, 1, 1.4) + thumb).scale(size)
