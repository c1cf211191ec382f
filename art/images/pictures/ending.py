"""The ending's picture: dawn over the cold throne, and the stolen eras rising free."""

from dataclasses import replace
from functools import partial

import numpy as np

from figures import hero
from figures.ash_regent import ASHEN, TARNISH, crown, greatsword
from figures.domains import leaf, spike
from figures.forms import band
from figures.hero_attacks import STANCE
from figures.parts import arc
from gear import blades
from images.pictures import scenery
from images.pictures.fields import blend
from images.pictures.lens import Lens
from images.pictures.lighting import Lamp, Stage, developed, exposed, light
from images.pictures.meshes import Mesh, merged, mesh_of, posed
from images.pictures.scenery import HEIGHT, STONE, WIDTH, painted
from images.raster import Field, smoothstep
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, rock, tube

_LENS = Lens((0, 2.3, 9), (0, 2.5, -8), 38, WIDTH, HEIGHT)
_SUN = (930, 385)
_BASALT = swatch("#a094ac", "#605470")
_SHOOT = swatch("#b0e060", "#58a048", glow=0.2)
# Where each era's beam stands, and its colour.
_BEAMS = ((1130, "#ff9030"), (1290, "#30f0d0"), (1450, "#b070ff"))


def _throne() -> Mesh:
    back = join(
        spike((x, 1, -0.6), (1.25 * x, height, -0.7), 0.42)
        for x, height in ((-0.8, 3.6), (-0.4, 4.4), (0, 5.2), (0.4, 4.4), (0.8, 2.9))
    )
    seat = box(1.8, 0.8, 1.4, 0.08).on(0, 0.6, 0) + box(0.4, 1.4, 1.5, 0.08).on(1, 0.6, 0).paired()
    steps = box(3.4, 0.3, 2.8, 0.06).on(0, 0.3, 0.2) + box(4.4, 0.4, 3.8, 0.06).on(0, -0.1, 0.4)
    climb = [
        (1.5, 0.5, 1),
        (1.2, 1.3, 0.8),
        (1.05, 2.05, 0.4),
        (0.7, 2.1, -0.2),
        (0.2, 2.6, -0.3),
        (-0.3, 3.1, -0.42),
        (0, 3.8, -0.5),
    ]
    leaves = join(
        leaf(0.3).turn(x=-90).turn(z=137 * index).turn(x=25).at(x, y, z + 0.06)
        for index, (x, y, z) in enumerate(
            np.linspace(climb[:-1], climb[1:], 6, endpoint=False).reshape(-1, 3)
        )
    )
    rays = join(spike((0, 1.3, 0), (0, 1.75, 0), 0.1).turn(z=z) for z in (-40, -16, 8, 32, 56, 80))
    halo = (arc(1.2, 1.33, -110, 52, 0.14, 14) + rays).at(0, 3.1, -0.95)
    trim = box(0.5, 0.12, 1.6, 0.03).on(1, 1.96, 0).paired() + box(1.6, 0.1, 1.5, 0.03).on(
        0, 1.36, 0
    )
    sun = spike((0, 0.1, 0), (0, 0.3, 0), 0.06).around(8, "z").at(0, 0.98, 0.71)
    return painted(
        (halo + sun, TARNISH),
        (trim, ASHEN),
        (back + seat, _BASALT),
        (steps, STONE),
        (tube(climb, 0.025, 4) + leaves, _SHOOT),
    )


def _relics() -> Mesh:
    """The Regent's crown and sword, with the fire gone out of them."""
    planted = Model()
    planted.include(greatsword(), lambda shape: shape.turn(y=80).turn(z=168).at(3.9, 1.85, -1.2))
    cold = mesh_of(planted)
    steel = np.where(cold.glow[:, None, None] > 0.5, 0.75, cold.colours)
    fallen = Model()
    for shape, colour in ((crown(), ASHEN), (band(0.345, 0.06, 0.12, 0.03, 16), TARNISH)):
        fallen.add(shape.turn(z=-13, x=6).scale(0.85).at(1.6, 0.27, 0.9), colour, smooth=True)
    stones = rock(1.2, 0.4, 0.9, 3).at(1.6, 0.05, 0.9) + rock(1.3, 0.5, 1, 5).at(3.55, 0.05, -1.2)
    sword = replace(cold, colours=steel, glow=0 * cold.glow)
    return merged([sword, mesh_of(fallen), painted((stones, STONE))])


def _sky() -> tuple[Field, Field]:
    """The sky, and the haze beneath it."""
    rows, columns = np.mgrid[:HEIGHT, :WIDTH]
    glow = scenery.halo(*_SUN, 240)[..., None] * light("#ffc070", 1.3)
    dawn = scenery.gradient(
        ((0, "#3460a8"), (0.22, "#7c90c8"), (0.38, "#f0a8a0"), (0.5, "#ffd090"))
    )
    rays = smoothstep(-0.3, 0.3, np.sin(13 * np.arctan2(rows - _SUN[1], columns - _SUN[0])))
    sky = dawn + glow * (0.85 + 0.3 * rays[..., None])
    cover = -0.1 - 1.2 * scenery.halo(*_SUN, 130)
    sky = scenery.clouded(
        sky, cover, 0.6 * dawn + light("#a06080", 0.4), light("#ffc8a0") + glow, 12
    )
    sky = blend(sky, light("#fff4d0", 4), smoothstep(0.36, 0.375, scenery.halo(*_SUN, 52)))
    for x, colour in _BEAMS:
        aside = np.abs(columns - x)
        beam = (np.exp(-aside / 22) * 0.7 + np.exp(-((aside / 4) ** 2))) * (0.15 + rows / 450)
        sky = blend(
            sky,
            light(colour, 2),
            np.clip(beam + scenery.specks(x, 60, (x, 260), (22, 140), 2), 0, 1),
        )
    haze = scenery.gradient(
        ((0.36, "#9c80b8"), (0.56, "#d8a8a8"), (0.8, "#7888b0"), (1, "#486090"))
    )
    return sky, haze + 0.35 * glow


def picture() -> bytes:
    saluting = replace(
        STANCE,
        shift=(0, -0.01, 0),
        head=(-12, -44, 0),
        left=(70, -65, 0.95),
        right=(78, 34, 1),
        weapon=(76, 63, 10),
        left_foot=(0.08, 0, 0, 0),
        right_foot=(0.1, 0, 0.08, 0),
        cape=(18, 18, 22),
    )
    knight = posed(hero.figure(), saluting, {"socket_weapon": blades.sword()}).placed(
        (-0.55, 0, 1.0), 150, 1.2
    )
    flowers = [swatch(code, glow=0.3) for code in ("#fff4e0", "#ffd860", "#ff98b0")]
    near = merged(
        [
            knight,
            _throne().placed((-4.9, 0, -2.2), 42),
            _relics(),
            scenery.headland(
                (-1.5, 0, 3.5), 8.5, 7.5, flowers, lambda x, z: abs(x + 0.5) + abs(z - 1.3) < 0.7
            ),
        ]
    )
    lamps = (
        Lamp((9, 15, -48), light("#ffc080", 5), 5000, ((-1, 0, 0), 22)),
        Lamp((9, 5, 8), light("#ffd0c0", 1.3), 14),
    )
    far = merged([scenery.country(), scenery.belfry().placed((24, -8, -125), -20, 1.7)])
    fog = partial(scenery.mist, _LENS.eye)
    stage = Stage(
        _LENS,
        merged([near, far]),
        near,
        lamps,
        light("#8898d8", 0.8),
        light("#584860"),
        *_sky(),
        fog,
    )
    motes = scenery.specks(5, 120, (800, 620), (420, 130), 1.8)
    return developed(exposed(stage) + motes[..., None] * light("#ffe0a0", 1.6))
