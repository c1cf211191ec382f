"""The dead, and what they are kept in. Tombs lie along Z, with the head toward -Z."""

import random

from kits.crypt.colours import (
    BONE,
    BRONZE,
    CLAY,
    CLOTH,
    DARK_STONE,
    GOLD,
    HOLLOW,
    MARBLE,
    STONE,
    VERDIGRIS,
)
from kits.crypt.parts import candle_clump, candlelight, long_bone, skull
from kits.forms import arch, band, disc, paver, placed, plaque, polar, rectangle
from kits.piece import Haze, Piece, block, post
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import box, cylinder, extrude, lathe, sphere, tapered_box, tube


def _chest() -> Model:
    model = Model()
    model.add(paver(rectangle(0, 0, 1.5, 2.7), 0, 0.2, 0.06), DARK_STONE, shade=(0.4, 1))
    model.add(tapered_box((1.1, 2.3), (1.2, 2.4), 0.6, 0).on(0, 0.2, 0), STONE, shade=(0.1, 0.6))
    panels = join(plaque(x, 0.48, 0.6, 0.36).at(0, 0, 0.57) for x in (-0.72, 0, 0.72))
    model.add((panels.turn(y=90) + plaque(0, 0.48, 0.8, 0.36).at(0, 0, 1.17)).around(2), STONE)
    return model


def _lid(figure: Swatch) -> Model:
    """A knight at rest, with a sword down his length."""
    model = Model()
    model.add(box(1.36, 0.18, 2.56).on(0, 0, 0), STONE, shade=(0.5, 0.9))
    model.add(paver(rectangle(0, -0.88, 0.75, 0.5), 0.18, 0.28, 0.06), CLOTH)
    model.add(sphere(0.21, 7, 4).at(0, 0.42, -0.85), figure, shade=(0.4, 1))
    body = [(-0.42, -0.64), (0.42, -0.64), (0.4, -0.2), (0.24, 1.0), (-0.24, 1.0), (-0.4, -0.2)]
    model.add(paver(body, 0.18, 0.4, 0.11), figure, shade=(0.2, 0.9))
    arm = tube([(0.36, 0.36, -0.55), (0.38, 0.38, -0.15), (0.04, 0.5, -0.3)], 0.09, 4)
    model.add((arm + box(0.16, 0.3, 0.14, 0).at(0.11, 0.36, 1.02)).paired(), figure, shade=(0.5, 1))
    model.add(
        box(0.1, 0.05, 1.25, 0).at(0, 0.44, 0.25) + box(0.44, 0.07, 0.09, 0).at(0, 0.45, -0.08),
        BRONZE,
    )
    return model


def sarcophagus() -> Piece:
    model = _chest()
    model.include(_lid(MARBLE), placed(0, 0.8, 0))
    return Piece(model, [block(1.4, 1.2, 2.6)])


def open_sarcophagus() -> Piece:
    model = _chest()
    model.add(box(0.92, 0.02, 2.1, 0).at(0, 0.8, 0), HOLLOW)
    model.include(skull(), placed(0, 0.74, -0.7, lean=-30))
    model.add(
        join(
            box(0.6 - rib * 0.07, 0.06, 0.06, 0).at(0, 0.84, rib * 0.15 - 0.4) for rib in range(4)
        ),
        BONE,
    )
    model.include(_lid(MARBLE), placed(0.15, 0.8, 0.75, turn=62, size=0.9))
    return Piece(
        model, [block(1.4, 1.2, 2.6)], hazes=[Haze("Mist", (0, 0.4, 0), 1.6, (70, 130, 110))]
    )


def royal_tomb() -> Piece:
    model = Model()
    for step, (width, depth) in enumerate(((4.2, 5.6), (3.3, 4.8))):
        model.add(
            box(width, 0.26, depth).on(0, step * 0.26, 0), STONE, shade=(0.1, 0.4 + step * 0.2)
        )
    model.add(box(1.5, 0.03, 4.86, 0).at(0, 0.53, 0), CLOTH)
    model.include(_chest(), placed(0, 0.52, 0, size=1.4))
    model.include(_lid(GOLD), placed(0, 1.62, 0, size=1.4))
    for seed, (x, z) in enumerate(rectangle(0, 0, 2.7, 4.2)):
        candle_clump(model, (x, 0.52, z), 5, seed)
    for seed, (x, z) in enumerate(rectangle(0, 0, 3.8, 1.6)):
        candle_clump(model, (x, 0.26, z), 2, seed)
    return Piece(
        model,
        [block(4.2, 2.0, 5.6)],
        [candlelight((x, 1.6, z), 3) for x, z in rectangle(0, 0, 3.4, 4.2)],
    )


def graves() -> Piece:
    """Three in a row along X, with their slabs toward +Z."""
    model, rng = Model(), random.Random(1)
    cross = box(0.24, 1.5, 0.2).on(0, 0, 0) + box(0.85, 0.24, 0.22).at(0, 1.05, 0)
    for x, marker in (
        (-1.4, extrude(arch(0.85, 1.1), 0.22)),
        (0, cross),
        (1.4, extrude(arch(0.75, 0.9, 2), 0.22)),
    ):
        leaning = marker.turn(x=rng.uniform(-10, 4), z=rng.uniform(-9, 9))
        model.add(leaning.at(x, -0.04, 0), MARBLE, shade=(0, 0.75))
        model.add(paver(rectangle(x, 1.0, 0.9, 1.6), 0, 0.04, 0.04), STONE, shade=(0.2, 0.6))
        mark = box(0.09, 0.01, 0.9, 0).at(x, 0.04, 1) + box(0.42, 0.012, 0.09, 0).at(x, 0.04, 0.8)
        model.add(mark, DARK_STONE)
    candle_clump(model, (0.7, 0, 0.15), 3, 1)
    return Piece(model, [block(3.7, 1.2, 0.5)], [candlelight((0.7, 1.1, 0.5), 3)])


def bones() -> Piece:
    model, rng = Model(), random.Random(2)
    model.include(skull(), placed(0.1, 0, 0, turn=20))
    for index in range(6):
        x, z = polar(0.4 + index * 0.14, index * 137.5)
        model.add(
            long_bone(rng.uniform(0.45, 0.8)).turn(y=rng.uniform(0, 180)).at(x, 0, z),
            BONE,
            shade=(0, 0.7),
        )
    return Piece(model)


def _skull_tiers(model: Model, tiers: list[tuple[float, float, int]], size: float) -> None:
    head, rng = skull(), random.Random(3)
    for radius, y, count in tiers:
        for index in range(count):
            bearing = (index + radius) * 360 / count
            x, z = polar(radius, bearing)
            model.include(head, placed(x, y, z, turn=bearing + rng.uniform(-20, 20), size=size))


def skull_heap() -> Piece:
    model = Model()
    model.add(lathe([(0.9, 0), (0, 0.8)], 7, caps=False), BONE, shade=(0, 0))
    _skull_tiers(model, [(0.78, 0, 8), (0.42, 0.33, 5), (0, 0.68, 1)], 1.1)
    return Piece(model, [post(0.9, 1.1)])


def ossuary() -> Piece:
    """A stepped drum of skulls, crowned with candles."""
    model = Model()
    for radius, y in ((2.3, 0), (1.65, 0.7), (1.0, 1.4)):
        model.add(cylinder(radius, 0.2, 12).on(0, y, 0), STONE, shade=(0.2, 0.6))
        model.add(cylinder(radius - 0.55, 0.5, 12, bevel=0).on(0, y + 0.2, 0), DARK_STONE)
    _skull_tiers(model, [(1.95, 0.2, 20), (1.3, 0.9, 13), (0.66, 1.6, 7)], 1.25)
    candle_clump(model, (0, 2.1, 0), 9, 3)
    return Piece(model, [post(2.3, 2.2)], [candlelight((0, 3.0, 0), 9)])


def urns() -> Piece:
    model = Model()
    profile = [(0.2, 0), (0.38, 0.45), (0.36, 0.68), (0.17, 0.86), (0.25, 1.0), (0.16, 1.0)]
    for x, z, size, glaze in (
        (-0.2, -0.15, 1.15, CLAY),
        (0.48, 0.1, 0.8, VERDIGRIS),
        (-0.05, 0.55, 0.62, CLAY),
    ):
        place = placed(x, 0, z, size=size)
        model.add(place(lathe(profile, 8, caps=False)), glaze)
        model.add(place(disc(0.18, 0.98, 8)), HOLLOW)
        model.add(place(band(0.37, 0.56, 0.1, 8)), DARK_STONE)
    return Piece(model, [post(0.7, 1.1)])


def grave_goods() -> Piece:
    model, rng = Model(), random.Random(4)
    model.add(
        lathe([(0.95, 0), (0.5, 0.26), (0, 0.45)], 9, caps=False).jitter(0.05), GOLD, shade=(0, 0.6)
    )
    for index in range(26):
        reach = 0.28 * index**0.5
        x, z = polar(reach, index * 137.5)
        coin = disc(0.11, 0, 6).turn(x=rng.uniform(0, 25), y=index * 50)
        model.add(coin.at(x, max(0.04, 0.52 - reach * 0.48), z), GOLD)
    cup = [(0.16, 0), (0.04, 0.1), (0.04, 0.25), (0.2, 0.4), (0.22, 0.58), (0, 0.42)]
    model.add(lathe(cup, 6, caps=False).turn(z=18).at(-0.3, 0.25, 0.2), VERDIGRIS)
    model.include(skull(), placed(0.35, 0.2, 0.25, turn=30))
    return Piece(model, hazes=[Haze("Sparkle", (0, 0.5, 0), 1.0, (255, 220, 130))])


PIECES = (
    sarcophagus,
    open_sarcophagus,
    royal_tomb,
    graves,
    bones,
    skull_heap,
    ossuary,
    urns,
    grave_goods,
)
