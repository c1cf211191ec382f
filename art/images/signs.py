"""White marks for controls, maps, skills and ailments."""

from collections.abc import Callable

import numpy as np

from images import shapes
from images.shapes import arc, band, box, curve, mirrored, move, points, turn
from images.stencil import Stencil

ARROW = mirrored("0,-30 42,28 0,10")


def arrow_up(s: Stencil) -> None:
    s.add(ARROW)


def arrow_right(s: Stencil) -> None:
    s.add(turn(ARROW, 90))


def arrow_down(s: Stencil) -> None:
    s.add(turn(ARROW, 180))


def arrow_left(s: Stencil) -> None:
    s.add(turn(ARROW, 270))


def tick(s: Stencil) -> None:
    s.add(band("-36,2 -12,28 38,-32", 12, 19, 9))


def cross(s: Stencil) -> None:
    s.add(band("-34,-34 34,34", 15), band("34,-34 -34,34", 15))


def knob(s: Stencil) -> None:
    s.add(mirrored("0,-48 40,0 0,48"))


def ring(s: Stencil) -> None:
    s.add(shapes.disc(0, 0, 48, sides=64))
    s.cut(shapes.disc(0, 0, 39, sides=64))


def disc(s: Stencil) -> None:
    s.add(shapes.disc(0, 0, 48, sides=64))


def star(s: Stencil) -> None:
    s.add(shapes.star(0, 4, 50, 0.46, 5))


def coin(s: Stencil) -> None:
    s.add(shapes.disc(0, 0, 46, sides=48))
    s.cut(shapes.disc(0, 0, 36, sides=48))
    s.add(shapes.disc(0, 0, 31, sides=48))
    s.cut(shapes.star(0, 0, 24, 0.42))


def lock(s: Stencil) -> None:
    s.add(band(np.vstack([[[-20, 0]], arc(0, -20, 20, -90, 90), [[20, 0]]]), 11))
    s.add(box(0, 19, 70, 54, 6))
    s.cut(shapes.disc(0, 12, 8), box(0, 24, 7, 20))


def skull(s: Stencil) -> None:
    s.add(shapes.disc(0, -10, 38, 0.95, 32), mirrored("36,0 37,16 23,25 21,42 0,46"))
    eye = points("6,4 12,-8 28,-9 28,6 18,12")
    s.cut(eye, eye * (-1, 1), mirrored("0,11 6,25 0,23"))
    s.cut(*(box(x, 41, 3.5, 16) for x in (-11, 0, 11)), band("10,-48 4,-34 11,-26", 4, 1))


def portal(s: Stencil) -> None:
    turns = np.linspace(0, 1, 24)
    arm = np.column_stack([np.sin(turns * 3.6), -np.cos(turns * 3.6)]) * (7 + 39 * turns[:, None])
    s.add(*(turn(band(arm, 6, 15, 2), 120 * it) for it in range(3)), shapes.disc(0, 0, 10))


def chest(s: Stencil) -> None:
    s.add(mirrored("30,-34 41,-25 45,-7 45,36"))
    s.cut(box(0, -4, 94, 6), box(0, 1, 28, 32, 3))
    s.add(box(0, 1, 16, 21, 3))


def door(s: Stencil) -> None:
    s.add(mirrored("0,-48 24,-37 37,-12 37,46"))
    s.cut(mirrored("0,-33 16,-25 24,-8 24,47"))
    s.add(*(box(0, 41 - 14 * it, 40 - 9 * it, 9) for it in range(3)))


def tent(s: Stencil) -> None:
    s.add(mirrored("0,-34 48,40"), band("-10,-48 6,-24", 5), band("10,-48 -6,-24", 5))
    s.cut(mirrored("0,2 16,41"))


def flask(s: Stencil) -> None:
    s.add(
        shapes.disc(0, 15, 33, sides=32),
        box(0, -22, 22, 24),
        box(0, -33, 32, 7, 2),
        box(0, -44, 17, 9, 2),
    )
    s.cut(band(arc(0, 15, 25, 285, 335), 2, 5, 2))


def skill_whirl(s: Stencil) -> None:
    sweep = band(arc(0, 0, 38, 0, 150, steps=16), 1, 9, 17)
    s.add(turn(sweep, 50), turn(sweep, 230))
    s.add(turn(mirrored("0,-32 6,-23 6,9 15,9 15,15 3,15 3,27 0,29"), 45))


def skill_slam(s: Stencil) -> None:
    s.add(mirrored("4,-48 4,-30 19,-30 19,-22 9,-22 9,14 0,28"))
    shard = points("14,28 30,2 28,24 48,16 36,34")
    s.add(shard, shard * (-1, 1), mirrored("0,36 46,39 0,46"))


def skill_volley(s: Stencil) -> None:
    arrow = mirrored("0,-92 11,-68 3,-71 3,-22 8,-14 8,-6 0,-12")
    s.add(*(move(turn(arrow * (0.9 if it else 1), it), it * 0.25, 48) for it in (-27, 0, 27)))


def status_bleed(s: Stencil) -> None:
    s.add(shapes.disc(0, 16, 30, sides=32), mirrored("0,-48 26,1"))


def status_ignite(s: Stencil) -> None:
    s.add(curve("0,46 -38,34 -34,-4 -20,-18 -14,-2 -12,-30 8,-52 10,-22 38,2 34,36 0,46", 2))
    s.cut(mirrored("0,6 13,28 8,42"))


def status_chill(s: Stencil) -> None:
    for spoke in range(6):
        s.add(
            turn(box(0, -23, 8, 48), 60 * spoke), turn(band("-13,-39 0,-26 13,-39", 6), 60 * spoke)
        )


def status_shock(s: Stencil) -> None:
    s.add(points("14,-48 -30,8 -4,8 -14,48 30,-10 4,-10"))


SIGNS: tuple[Callable[[Stencil], None], ...] = (
    *(
        arrow_up,
        arrow_right,
        arrow_down,
        arrow_left,
        tick,
        cross,
        knob,
        ring,
        disc,
        star,
        coin,
        lock,
    ),
    *(skull, portal, chest, door, tent, flask, skill_whirl, skill_slam, skill_volley),
    *(status_bleed, status_ignite, status_chill, status_shock),
)
