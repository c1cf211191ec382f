"""The title's picture: the hero at dusk, before a portal in which the Regent waits.

The left third is only sky and mist, since the logo and the menu stand there.
"""

import math
import random
from dataclasses import replace
from functools import partial

import numpy as np

from figures import ash_regent, hero, hollow_stag, hollow_stag_clips
from figures.ash_regent_clips import STANCE as REGENT_STANCE
from figures.eras import gem
from figures.hero_attacks import STANCE
from gear import blades, shields
from images.pictures import scenery
from images.pictures.fields import blend, clouds
from images.pictures.lens import Lens
from images.pictures.lighting import Lamp, Stage, developed, exposed, light
from images.pictures.meshes import Mesh, merged, posed
from images.pictures.scenery import HEIGHT, STONE, TURF, WIDTH, painted
from images.raster import Field, smoothstep
from toolkit.geometry import Vec3, join
from toolkit.palette import swatch
from toolkit.shapes import box, lathe, rock, tapered_box, torus

_LENS = Lens((0, 1.5, 9), (0, 2.95, -8), 38, WIDTH, HEIGHT)
_PORTAL: Vec3 = (5.3, 4.1, -8)
_RADIUS = 3.2
_HERO: Vec3 = (0.5, 0.1, 2.3)
# Darker than the Regent's ash, which stands before it.
_BASALT = swatch("#605c78", "#343048")
_RUNE = swatch("#ffc060", "#ff7020", glow=1.0)


def _arch() -> Mesh:
    """A ring of great stones, whose upper right has broken loose and hangs in the air."""
    rng = random.Random(6)
    parts = []
    for index in range(18):
        loose = {14: 0.25, 15: 0.75, 16: 0.4}.get(index, 0)
        height = 1.3 if index % 3 == 0 else 0.95
        stone = tapered_box((1.08, 1.2), (1.08 + 0.34 * height, 1.2), height, 0.08).jitter(
            0.025, index
        )
        rune = join(
            box(0.06, rng.uniform(0.25, 0.45), 0.04, 0)
            .turn(z=turn)
            .at(rng.uniform(-0.12, 0.12), 0, 0.61)
            for turn in (0, rng.uniform(30, 70), rng.uniform(-70, -30))
        )
        for shape, colour in ((stone, _BASALT), (rune, _RUNE)):
            tilted = shape.turn(z=22 * loose, x=16 * loose).at(0, _RADIUS + height / 2 + loose, 0)
            parts.append((tilted.turn(z=20 * index).at(*_PORTAL), colour))
    for index in range(16):
        size = rng.uniform(0.15, 0.5)
        shard = rock(size, 1.3 * size, size, index, 9).at(0, _RADIUS + rng.uniform(1.4, 2.9), 0)
        parts.append((shard.turn(z=rng.uniform(-100, -25)).at(*_PORTAL), _BASALT))
    parts.append((torus(_RADIUS, 0.05, 36, 4).turn(x=90).at(0, 0, 0.5).at(*_PORTAL), _RUNE))
    for step in range(4):
        for place in range(-2 - step // 2, 3 + step // 2):
            slab = box(1.36, 0.5, 1.6, 0.06).jitter(0.03, 9 * step + place)
            parts.append(
                (
                    slab.at(
                        _PORTAL[0] + 1.4 * place - 0.3 * step, 0.75 - 0.25 * step, -7.2 + 0.8 * step
                    ),
                    STONE,
                )
            )
    for index in range(34):
        along = index // 2 / 16
        x, z = 4.2 - 4 * along + index % 2 + rng.uniform(-0.15, 0.15), -3.6 + 8 * along
        parts.append((box(0.9, 0.2, 0.44, 0.04).turn(y=rng.uniform(-14, 14)).at(x, 0.02, z), STONE))
    for x, z, height, lean in ((9.2, -4.5, 3.2, -7), (5.1, 1.2, 1.0, -14)):
        parts.append(
            (rock(0.42 * height, 1.2 * height, 0.8, 5).turn(z=lean).at(x, 0.45 * height, z), STONE)
        )
        parts.append((rock(0.6 * height, 0.4, 1.1, 6).at(x, 0.05, z), TURF))
        parts.append((gem(0.05 * height, 2.4).at(x, 0.6 * height, z + 0.36), _RUNE))
    return painted(*parts)


def _is_paved(x: float, z: float) -> bool:
    return abs(x - 2.9 + z / 2) < 0.85


def _cast() -> tuple[Mesh, Mesh]:
    """The hero, and the Regent."""
    ready = replace(
        STANCE,
        shift=(0, -0.08, 0),
        hips=(4, -8, 0),
        chest=(6, -10, 3),
        head=(5, -34, 0),
        right=(96, -30, 0.98),
        weapon=(100, 38, 0),
        left=(22, -36, 0.8),
        shield=(8, 2),
        left_foot=(0.1, 0, 0.2, 0),
        right_foot=(0.16, 0, -0.14, 0),
        cape=(8, 4, -36),
    )
    gear = {"socket_weapon": blades.sword(), "socket_offhand": shields.shield()}
    waiting = replace(
        REGENT_STANCE,
        shift=(0, 0.02, 0),
        chest=(0, -6, -3),
        head=(12, -6, 0),
        left=(62, -42, 0.92),
        right=(66, -14, 0.95),
        weapon=(66, 54, 20),
        left_foot=(0.08, 0, 0.02, 0),
        right_foot=(0.08, 0, -0.04, 0),
        cape=(-4, -4, 0),
        swell=0,
    )
    regent = posed(ash_regent.figure(), waiting).placed((_PORTAL[0] - 0.05, 1, -6.55), -14, 1.36)
    # His seams are a deeper orange, or the bloom would wash out the armour between them.
    embers = np.where(regent.glow[:, None, None] > 0.5, (1, 0.82, 0.55), 1) * regent.colours
    knight = posed(hero.figure(), ready, gear).placed(_HERO, 20, 1.08)
    return knight, replace(regent, colours=embers)


def _distance() -> Mesh:
    stag = posed(hollow_stag.figure(), hollow_stag_clips.STANCE)
    crags = lathe([(8, -12), (3.9, -1), (2.7, 0.6), (1.8, 2.5)], 7).jitter(0.2, 3).at(-1.4, 0, -24)
    for index in range(9):
        ledge = rock(2.4, 4.5, 2.4, index).at(0, -0.4 - 1.1 * (index % 3), 2.1 + 0.7 * (index % 3))
        crags += ledge.turn(y=40 * index).at(-1.4, 0, -24)
    crags += scenery.mountain(36, 40, 5).at(-23, -29, -125)
    pines = [
        scenery.pine(1).placed(at, 0, size)
        for at, size in (((14.6, 0, -13), 9), ((16, 0, -19), 10), ((11.5, 0, -6), 5))
    ]
    return merged(
        [
            stag.placed((-1.5, 2.5, -23.6), -38, 1.05),
            painted((crags, swatch("#68709c", "#202840"))),
            scenery.belfry().placed((-21, 5.5, -123), 20, 1.7),
            *pines,
        ]
    )


def _vortex(x: float, y: float, radius: float) -> tuple[Field, Field]:
    """The portal's colour, and where it shows."""
    rows, columns = np.mgrid[:HEIGHT, :WIDTH]
    reach, angle = np.hypot(columns - x, rows - y) / radius, np.arctan2(rows - y, columns - x)
    swirl = np.sin(5 * angle + 11 * reach + 2.2 * clouds(3, WIDTH, HEIGHT, 70))
    heat = 1.0 - 0.92 * reach + 0.09 * reach * (np.round(1.5 * swirl) + 0.6 * swirl)
    colour = blend(light("#901420", 0.7), light("#ff6018", 1.2), smoothstep(0.05, 0.55, heat))
    return blend(colour, light("#ffe8a0", 2.2), smoothstep(0.45, 1, heat)), 1 - smoothstep(
        1.04, 1.06, reach
    )


def picture() -> bytes:
    x, y, _ = _LENS.project(np.array(_PORTAL))
    radius = math.dist((x, y), _LENS.project(np.add(_PORTAL, (0, _RADIUS, 0)))[:2])
    warmth = scenery.halo(x, y, 300)[..., None] * light("#ff7040", 0.42)
    dusk = scenery.gradient(
        ((0, "#0c1030"), (0.3, "#1c2858"), (0.52, "#40508c"), (0.64, "#8870a0"))
    )
    sky = dusk + scenery.specks(1, 900, (700, 60), (700, 220), 1)[..., None] * light("#d0e0ff", 0.8)
    cover = np.linspace(-0.5, 0.2, WIDTH)[None]
    sky = scenery.clouded(
        sky + warmth, cover, 0.6 * dusk + 0.5 * warmth, 1.5 * dusk + 2 * warmth, 8
    )
    haze = scenery.gradient(((0.45, "#485890"), (0.7, "#3c5888"), (1, "#182c50"))) + 0.5 * warmth

    knight, regent = _cast()
    flowers = (swatch("#90e8ff", glow=0.7), swatch("#e8e0ff"))
    near = merged([knight, _arch(), scenery.headland((6.3, 0, -1.5), 8, 12, flowers, _is_paved)])
    vortex, mouth = _vortex(x, y, radius)
    lamps = (
        Lamp((_PORTAL[0], 4.4, -7.9), light("#ff9040", 6.5), 8, (_HERO, 120)),
        Lamp((-30, 36, 30), light("#90b0ff", 0.55), 5000, ((4, 0, -3), 24)),
        Lamp((-1.2, 3, 4.8), light("#e0f4ff", 2.6), 2.6, (_HERO, 70)),
        Lamp((1.5, 6.5, -2.5), light("#d8d0e8", 3.2), 5),
        Lamp((-1.4, 0.9, 2.9), light("#a0e0ff", 1.0), 1.4),
        Lamp((2.6, 2.2, 0.6), light("#ff9848", 5), 1.8),
    )
    fog = partial(scenery.mist, _LENS.eye)
    far = Stage(
        _LENS,
        merged([scenery.country(), _distance()]),
        near,
        (replace(lamps[1], shadows=None),),
        light("#4860a8", 0.7),
        light("#182040"),
        sky,
        haze,
        fog,
    )
    backdrop = blend(exposed(far), vortex, mouth)
    scene = exposed(replace(far, mesh=merged([near, regent]), lamps=lamps, sky=backdrop))
    sparks = scenery.specks(2, 260, (x, y + 80), (230, 220), 2)
    return developed(scene + sparks[..., None] * light("#ffa040", 3))
