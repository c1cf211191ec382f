"""What the fire left of the Regent's kingdom."""

import random

from kits.ashlands.colours import (
    ASH,
    BASALT,
    CHAR,
    CLOTH,
    EMBER,
    FIRE,
    GOLD,
    HOLLOW,
    INLAY,
    OBSIDIAN,
    RUIN,
    SPARKS,
    STEEL,
)
from kits.ashlands.wilds import ash_heap, firelight
from kits.forms import band, disc, paver, placed, polar, rectangle, strokes
from kits.piece import Haze, Piece, block, post
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, extrude, lathe, rock, sphere, tapered_box, tube


def _crown(radius: float) -> Model:
    model = Model()
    model.add(
        band(radius, 0, radius * 0.3, 8) + band(radius - 0.04, 0, radius * 0.3, 8).flipped(), GOLD
    )
    point = extrude([(-0.3, 0), (0.3, 0), (0, 0.9)], 0.1, 0).turn(x=12).at(0, 0.1, 0.93)
    model.add(point.scale(radius).around(8), GOLD, shade=(0.4, 1))
    return model


def _sword() -> Model:
    """Point down, with 1.3 m of it above the ground."""
    model = Model()
    model.add(lathe([(0.1, -0.1), (0.13, 0.9)], 4, caps=False).turn(y=45).scale(1, 1, 0.3), STEEL)
    model.add(box(0.52, 0.08, 0.1, 0).at(0, 0.92, 0) + sphere(0.07, 4, 2).at(0, 1.28, 0), GOLD)
    model.add(box(0.06, 0.3, 0.06, 0).at(0, 1.1, 0), CHAR)
    return model


def fallen_arms() -> Piece:
    model = Model()
    for x, z, turn, lean in ((0, 0, 10, 14), (0.8, 0.5, 100, -22), (-0.6, 0.7, 230, 28)):
        model.include(_sword(), placed(x, 0, z, turn=turn, lean=lean, size=0.85))
    shield = Model()
    shield.add(lathe([(0.45, 0), (0.4, 0.06), (0, 0.1)], 8, caps=False), RUIN)
    shield.add(lathe([(0.13, 0.08), (0, 0.2)], 6, caps=False), GOLD)
    model.include(shield, placed(0.2, 0.08, -0.6, lean=18))
    return Piece(model)


def giant_sword() -> Piece:
    model = Model()
    model.include(_sword(), placed(0, 0, 0, lean=-28, size=4.2))
    runes = strokes(
        [[(-0.12, y), (0.12, y + 0.2), (-0.12, y + 0.4)] for y in (0.8, 1.5, 2.2, 2.9)], 0.08
    )
    model.add(runes.at(0, 0, 0.13).around(2).turn(x=-28), EMBER)
    model.add(lathe([(0.9, 0.03), (0, 0.3)], 7, caps=False), FIRE)
    for index in range(7):
        slab = rock(1.0, 0.35, 1.0, index, 10).turn(x=28).at(0, 0.25, 1.05)
        model.add(slab.turn(y=index * 360 / 7), BASALT, shade=(0.2, 1))
    return Piece(
        model,
        [post(1.4, 2.0)],
        firelight((0, 1.5, 0), 4.2, 12.0),
        [Haze("Embers", (0, 0.4, 0), 2.0, SPARKS)],
    )


def colossus() -> Piece:
    """A crowned head, sunk to the chin and staring at the sky."""
    head = Model()
    head.add(
        lathe([(0.7, -1.5), (1.25, -0.8), (1.45, 0.3), (1.35, 1.1), (0, 1.5)], 8, caps=False),
        RUIN,
        shade=(0.4, 1),
    )
    head.add(tapered_box((0.55, 0.6), (0.22, 0.2), 0.9).at(0, -0.1, 1.35), RUIN, shade=(0.7, 1))
    head.add(
        box(0.95, 0.24, 0.45).turn(z=14, y=16).at(0.55, 0.5, 1.2).paired(), RUIN, shade=(0.7, 1)
    )
    head.add(box(0.55, 0.2, 0.2, 0).turn(z=10, y=22).at(0.56, 0.22, 1.2).paired(), FIRE)
    head.add(
        tube(
            [(0.6, 0.15, 1.24), (0.7, -0.3, 1.13), (0.6, -0.9, 1.0)], [0.07, 0.05, 0.03], 4
        ).paired(),
        EMBER,
    )
    head.add(box(0.7, 0.1, 0.2, 0).at(0, -0.85, 1.1), HOLLOW)
    head.include(_crown(1.45), placed(0, 0.95, 0))
    model = Model()
    model.include(head, lambda shape: shape.turn(x=-52, z=10).at(0, 1.0, 0.2))
    ash_heap(model, 2.6, 0.8)
    return Piece(model, [post(2.0, 2.4)], firelight((0, 2.8, 1.2), 5.5, 7.0))


def ash_folk() -> Piece:
    """Three who knelt toward +Z, and were turned to ash as they knelt."""
    figure = Model()
    figure.add(
        tube(
            [(0, 0, -0.15), (0, 0.45, -0.08), (0, 0.85, 0.1), (0, 1.0, 0.2)],
            [0.42, 0.28, 0.3, 0.12],
            6,
        ),
        ASH,
        shade=(0.1, 0.9),
    )
    figure.add(sphere(0.2, 6, 4).at(0, 1.13, 0.26), ASH, shade=(0.5, 1))
    figure.add(
        tube(
            [(0.27, 0.85, 0.1), (0.36, 0.75, 0.45), (0.14, 1.1, 0.6)], [0.11, 0.09, 0.06], 4
        ).paired(),
        ASH,
        shade=(0.5, 1),
    )
    figure.add(rock(0.17, 0.2, 0.17, 1, 7).at(0, 1.16, 0.62), EMBER)
    model = Model()
    for x, z, turn, size in ((0, 0.3, 0, 1.15), (0.85, -0.3, -14, 1.0), (-0.8, -0.25, 18, 0.8)):
        model.include(figure, placed(x, 0, z, turn=turn, size=size))
    return Piece(model, [block(2.2, 1.3, 1.2)])


def obelisk() -> Piece:
    model = Model()
    model.add(box(1.3, 0.3, 1.3).on(0, 0, 0), RUIN, shade=(0, 0.6))
    model.add(tapered_box((0.9, 0.9), (0.62, 0.62), 1.9).on(0, 0.3, 0), OBSIDIAN, shade=(0, 0.6))
    model.add(cone(0.46, 0.45, 4).on(0, 2.2, 0), GOLD)
    rune = strokes(
        [
            [(0, 0.55), (0, 1.9)],
            [(-0.18, 1.7), (0, 1.4), (0.18, 1.7)],
            [(-0.2, 0.8), (0, 1.05), (0.2, 0.8)],
        ],
        0.07,
    )
    model.add(rune.turn(x=-4.2).at(0, 0, 0.48).around(4), EMBER)
    return Piece(model, [post(0.7, 2.4)], firelight((0, 1.2, 0), 2.8, 3.0))


def ruined_wall() -> Piece:
    model, rng = Model(), random.Random(1)
    for row, count in enumerate((4, 3, 2, 1)):
        for index in range(count):
            stone = (
                box(0.96, 0.5, 0.75)
                .turn(y=rng.uniform(-4, 4))
                .on(index - 1.5 + row * 0.3, row * 0.5, 0)
            )
            tone = 0.35 + row * 0.15 + rng.uniform(0, 0.2)
            model.add(stone, RUIN, shade=(tone - 0.25, tone))
    model.add(box(0.9, 0.45, 0.6).turn(z=20, y=50).at(1.5, 0.15, 0.7), RUIN)
    return Piece(model, [block(4.0, 1.5, 0.9)])


def standard() -> Piece:
    model = Model()
    model.add(rock(0.8, 0.5, 0.8, 2, 10).at(0, 0.15, 0), BASALT)
    flag = Model()
    flag.add(tube([(0, 0, 0), (0, 2.7, 0)], 0.05, 4) + box(1.2, 0.08, 0.08, 0).at(0, 2.45, 0), CHAR)
    flag.add(cone(0.1, 0.35, 4).at(0, 2.85, 0), GOLD)
    rags = [
        (0.52, 2.45),
        (-0.52, 2.45),
        (-0.5, 0.95),
        (-0.25, 1.35),
        (-0.05, 0.8),
        (0.2, 1.4),
        (0.48, 1.1),
    ]
    flag.add(extrude(rags, 0.13, 0), CLOTH)
    crown = [
        (-0.28, 1.7),
        (0.28, 1.7),
        (0.36, 2.15),
        (0.15, 1.95),
        (0, 2.25),
        (-0.15, 1.95),
        (-0.36, 2.15),
    ]
    flag.add(extrude(crown, 0.15, 0), HOLLOW)
    model.include(flag, placed(0, 0, 0, lean=-12))
    return Piece(model, [post(0.35, 2.0)])


def beacon() -> Piece:
    model = Model()
    model.add(
        lathe([(0.7, 0), (0.62, 0.25), (0.36, 0.4), (0.32, 0.85), (0.6, 1.1)], 6),
        RUIN,
        shade=(0, 0.7),
    )
    model.include(_crown(0.55), placed(0, 1.15, 0))
    model.add(lathe([(0.5, 1.12), (0.24, 1.35), (0, 1.85)], 6, caps=False).jitter(0.04, 1), FIRE)
    hazes = [Haze("Flame", (0, 1.3, 0), 0.9, SPARKS), Haze("Embers", (0, 1.6, 0), 0.8, SPARKS)]
    return Piece(model, [post(0.65, 1.3)], firelight((0, 1.8, 0), 4.6, 13.0), hazes)


def throne() -> Piece:
    """Empty, under a fan of black blades and a burning ring. It stands in lava."""
    model = Model()
    for step, radius in enumerate((2.3, 1.7)):
        model.add(
            cylinder(radius, 0.75, 8).on(0, step * 0.35 - 0.45, 0),
            RUIN,
            shade=(0, 0.45 + step * 0.2),
        )
    model.add(box(1.5, 0.6, 1.2).on(0, 0.65, 0.1), OBSIDIAN)
    model.add(
        box(0.3, 1.0, 1.3).on(0.85, 0.65, 0.1).paired() + box(1.3, 1.6, 0.2).on(0, 1.2, -0.45), GOLD
    )
    blades = Model()
    for index in range(-4, 5):
        length = 3.3 - abs(index) * 0.22 - index % 2 * 0.5
        blade = (
            lathe([(0.15, 0), (0.32, length * 0.65), (0, length)], 4, caps=False)
            .turn(y=45)
            .scale(1, 1, 0.5)
        )
        blades.add(blade.turn(z=index * 18), OBSIDIAN, shade=(0.1, 1))
    halo = [(x, y + 0.4, 0.2) for x, y in (polar(1.7, step * 15) for step in range(-7, 8))]
    blades.add(tube(halo, 0.09, 4), FIRE)
    model.include(blades, placed(0, 0.8, -0.75, lean=-16))
    return Piece(
        model,
        [post(2.0, 2.0)],
        firelight((0, 2.6, 0.6), 6.0, 6.0),
        [Haze("Embers", (0, 2, -0.5), 3.5, SPARKS)],
    )


def sun_inlay() -> Piece:
    """The Regent's crown as a sun, 12 m across, let into the floor in tarnished gold."""
    model = Model()
    for radius, width in ((2.3, 0.3), (2.85, 0.1)):
        rim = [
            (radius + width, 0),
            (radius + width - 0.03, 0.03),
            (radius + 0.03, 0.03),
            (radius, 0),
        ]
        model.add(lathe(rim, 24, caps=False), INLAY, shade=(0.2, 0.8))
    for index in range(16):
        tip = 4.6 if index % 2 else 6.2
        for side, tone in ((-1, 0.35), (1, 0.8)):
            ray = paver([(0, 3.1), (side * 0.4, 3.5), (0, tip)], 0, 0.03, 0.01)
            model.add(ray.turn(y=index * 22.5), INLAY, shade=(0, tone))
    for x, height in ((-1.05, 0.75), (0, 1.35), (1.05, 0.75)):
        point = [(x * 0.7 - 0.42, -0.5), (x * 0.7 + 0.42, -0.5), (x * 1.3, height)]
        model.add(paver(point, 0, 0.03 - abs(x) * 0.004, 0.02), INLAY)
    model.add(paver(rectangle(0, -0.8, 2.3, 0.4), 0, 0.03, 0.02), INLAY)
    return Piece(model)


def tribute() -> Piece:
    """Gold, half melted into one lump."""
    model, rng = Model(), random.Random(2)
    model.add(
        lathe([(1.1, 0), (0.55, 0.22), (0, 0.42)], 9, caps=False).jitter(0.06),
        GOLD,
        shade=(0.1, 0.7),
    )
    for index in range(20):
        reach = 0.36 * index**0.5
        x, z = polar(reach, index * 137.5)
        model.add(
            disc(0.12, 0, 6)
            .turn(x=rng.uniform(0, 25), y=index * 50)
            .at(x, max(0.04, 0.5 - reach * 0.42), z),
            GOLD,
        )
    model.include(_sword(), placed(0.3, 0.1, 0, lean=25, turn=70, size=0.8))
    model.include(_crown(0.28), placed(-0.35, 0.42, 0.2, lean=20))
    return Piece(model, hazes=[Haze("Sparkle", (0, 0.5, 0), 1.6, (255, 220, 130))])


PIECES = (
    fallen_arms,
    giant_sword,
    colossus,
    ash_folk,
    obelisk,
    ruined_wall,
    standard,
    beacon,
    throne,
    sun_inlay,
    tribute,
)
