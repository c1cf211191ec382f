"""What offers something at a price: a shrine, a cursed chest, a Vow and the way further down.

Each reads from behind as well as from the front, since a room may be turned any way.
"""

from math import atan2, degrees, hypot

from kits.camp.colours import GOLD, SOOT, STONE
from kits.forms import arch, disc, hoop, paver, polar, rectangle, strokes
from kits.piece import Haze, Piece
from props.treasure import Finish, chest_model
from toolkit.geometry import Shape, Vec2, Vec3, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, cylinder, extrude, lathe, rock, sphere, tapered_box, torus, tube

_MARBLE = swatch("#ece4d4", "#77727e")
_BRONZE = swatch("#9c8458", "#4c4034")
_BRIGHT = swatch("#fffbe0", "#ffc850", glow=1.0)
_DARK = swatch("#2c1c48", "#0c0818")
_GLOOM = swatch("#b070ff", "#4a1c98", glow=0.9)
_SICK = swatch("#d8ff60", "#48a818", glow=1.0)
_DREGS = swatch("#5c8428", "#16240e", glow=0.5)
_CHAIN = swatch("#c0c8c4", "#5c6468")
_VOW = swatch("#ffffff", "#ffd890", glow=1.0)
_BASALT = swatch("#666478", "#1a1824")
_DEPTH = swatch("#ffe4b0", "#7a2cc0", glow=1.0)
_WELL = swatch("#b458e8", "#24104c", glow=1.0)
_CURSED = Finish(swatch("#565064", "#1c1a26"), swatch("#485848", "#1a201e"), _DREGS, _SICK)


def _hand() -> Shape:
    """Raised on +X with its fingers spread, and its thumb against the scales' post."""
    wrist = tapered_box((0.3, 0.3), (0.22, 0.18), 0.34).on(0, 0, 0)
    palm = tapered_box((0.26, 0.19), (0.42, 0.14), 0.36).on(0, 0.3, 0)
    fingers = join(
        tube([(0, 0, 0), (0, length * 0.6, 0), (-0.03, length, 0)], [0.058, 0.056, 0.042], 5)
        .turn(z=-x * 75)
        .at(x, 0.62, 0)
        for x, length in ((-0.155, 0.42), (-0.052, 0.48), (0.052, 0.44), (0.155, 0.34))
    )
    thumb = tube([(-0.08, 0.36, 0), (-0.27, 0.46, 0), (-0.36, 0.62, 0)], [0.085, 0.068, 0.05], 5)
    return (wrist + palm + fingers + thumb).turn(z=-9).at(0.3, 0.24, 0)


def _scales(*, lit: bool) -> Model:
    model, metal = Model(), GOLD if lit else _BRONZE
    model.add(cylinder(0.78, 0.14, 8).on(0, 0, 0), STONE, shade=(0.1, 0.55))
    model.add(cylinder(0.6, 0.16, 8).on(0, 0.13, 0), STONE, shade=(0.1, 0.35))
    model.add(hoop(0.62, 0.68, 0.02, 8).at(0, 0.145, 0), _BRIGHT if lit else SOOT, shade=(0, 0.3))
    model.add(_hand().paired(), _MARBLE, shade=(0.45, 1) if lit else (0, 0.55))
    model.add(cylinder(0.05, 1.0, 6, bevel=0).on(0, 0.8, 0), metal)
    model.add(lathe([(0, 1.72), (0.11, 1.84), (0, 2.02)], 4), metal, shade=(0.5, 1))
    tilt = 0.07 if lit else 0
    path = [
        (x, 1.76 + tilt * x + y, 0.0)
        for x, y in ((-1, 0), (-0.5, 0.07), (0, 0), (0.5, 0.07), (1, 0))
    ]
    model.add(tube(path, [0.035, 0.05, 0.06, 0.05, 0.035], 5), metal, shade=(0.5, 1))
    for side, pan, fire in ((1, GOLD, _BRIGHT), (-1, _DARK, _GLOOM)):
        x, top = side * 0.98, 1.76 + side * tilt
        y = top - 0.56
        cords = tube([(0, top, 0), (0, y, 0.27)], 0.016, 3).around(3).turn(y=side * 90)
        model.add(cords.at(x, 0, 0), metal)
        dish = lathe([(0, -0.13), (0.2, -0.09), (0.31, 0.01), (0.26, 0.01), (0, -0.05)], 10)
        model.add(dish.at(x, y, 0), pan if lit or side < 0 else _BRONZE, shade=(0.3, 1))
        if lit:
            model.add(disc(0.25, y + 0.012, 10).at(x, 0, 0), fire, shade=(0, 0.3))
            model.add(sphere(0.16, 7, 5).at(x, y + 0.15, 0), _BRIGHT if side > 0 else _DARK)
    return model


def shrine() -> Piece:
    return Piece(_scales(lit=True), hazes=[Haze("Sparkle", (0.98, 1.3, 0), 0.7, (255, 224, 150))])


def shrine_spent() -> Piece:
    return Piece(_scales(lit=False))


def _chain(path: list[Vec3]) -> Shape:
    """A link between each pair of points, every other one on its edge."""
    links = []
    for index, (start, end) in enumerate(zip(path, path[1:], strict=False)):
        x, y, z = (b - a for a, b in zip(start, end, strict=True))
        link = torus(0.062, 0.026, 4, 3).scale(1, 1, 1.9).turn(z=index % 2 * 70)
        link = link.turn(x=-degrees(atan2(y, hypot(x, z))), y=degrees(atan2(x, z)))
        links.append(link.at(start[0] + x / 2, start[1] + y / 2, start[2] + z / 2))
    return join(links)


def cursed_chest() -> Piece:
    model = chest_model(_CURSED, shut=True)
    model.add(box(1.42, 0.05, 0.92, 0).at(0, 0.545, 0), _SICK, shade=(0.5, 1))
    over: list[Vec2] = [
        (0.5, 0.04),
        (0.49, 0.22),
        (0.49, 0.4),
        (0.5, 0.58),
        (0.44, 0.75),
        (0.3, 0.88),
        (0.1, 0.96),
    ]
    over += [(-z, y) for z, y in over[::-1]]
    model.add(_chain([(0.33 + z * 0.12, y, z) for z, y in over]).paired(), _CHAIN)
    for index in range(10):
        seep = [(0, 0, 0.4), (0.05, 0, 0.62), (-0.04, 0, 0.74), (0.02, 0, 0.88 + index % 3 * 0.06)]
        vein = tube(seep, [0.05, 0.045, 0.03, 0], 3).turn(y=index * 36).scale(1.2, 0.6, 0.9)
        model.add(vein.at(0, 0.01, 0), _SICK, shade=(0, 0.2))
    for x, z in rectangle(0, 0, 1.24, 0.76):
        horn = tube(
            [(x, 0.6, z), (x * 1.18, 0.8, z * 1.15), (x * 1.12, 1.05, z * 1.1)], [0.08, 0.06, 0], 4
        )
        model.add(horn, _MARBLE, shade=(0, 0.8))
    return Piece(model, hazes=[Haze("Embers", (0, 0.6, 0), 1.3, (150, 255, 70))])


def cursed_chest_open() -> Piece:
    model = chest_model(Finish(_CURSED.boards, _CURSED.straps, _DREGS, _DREGS), shut=False)
    fallen = _chain(
        [
            (x, 0.05, z)
            for x, z in (
                (0.3, 0.46),
                (0.36, 0.63),
                (0.52, 0.72),
                (0.7, 0.7),
                (0.85, 0.6),
                (0.93, 0.43),
            )
        ]
    )
    model.add(fallen + fallen.turn(y=-75).at(-0.12, 0, -0.1), _CHAIN, shade=(0, 0.7))
    return Piece(model)


def vow_stone() -> Piece:
    model = Model()
    model.add(tapered_box((0.66, 0.44), (0.58, 0.36), 0.12).on(0, 0, 0), STONE, shade=(0.1, 0.6))
    model.add(tapered_box((0.42, 0.2), (0.5, 0.22), 0.58).on(0, 0.1, 0), _MARBLE, shade=(0.2, 1))
    crown = extrude([(-0.25, 0), (0.25, 0), (0.19, 0.13), (0, 0.21), (-0.19, 0.13)], 0.22, 0.025)
    model.add(crown.at(0, 0.69, 0), _VOW)
    lines = strokes(
        [[(-w, y), (w, y)] for w, y in ((0.15, 0.55), (0.12, 0.43), (0.07, 0.31))], 0.045
    )
    model.add(lines.at(0, 0, 0.105).around(2), _BRONZE)
    return Piece(model)


def descent_door() -> Piece:
    model = Model()
    model.add(paver(rectangle(0, 0, 1.8, 1.1), 0, 0.08, 0.05), _BASALT, shade=(0.1, 0.5))
    for row, (width, tone) in enumerate(((0.36, 0.4), (0.29, 0.6), (0.33, 0.5), (0.29, 0.7))):
        jamb = box(width, 0.39, width + 0.2).on(0.72, 0.06 + row * 0.4, 0)
        model.add(jamb.paired(), _BASALT, shade=(tone - 0.35, tone))
    for index in range(-2, 3):
        outer, depth = (0.95, 0.6) if index == 0 else (0.89, 0.48)
        corners = ((0.58, -17.5), (0.58, 17.5), (outer, 17.5), (outer, -17.5))
        stone = extrude([polar(*corner) for corner in corners], depth, 0.04)
        model.add(
            stone.turn(z=index * 36).at(0, 1.66, 0), _BASALT, shade=(0.5, 1 - index % 2 * 0.2)
        )
    # Arches within arches, each darker, like a stair that is seen from its head.
    for step in range(5):
        light, tone = (_DEPTH, 0.75 - step * 0.45) if step < 2 else (_WELL, 0.8 - (step - 2) * 0.4)
        sheet = extrude(arch(1.2 - step * 0.19, 2.2 - step * 0.26), 0.04 + step * 0.025, 0)
        model.add(sheet.at(0, 0.07, 0), light, shade=(tone + 0.2, tone))
    chevron = strokes([[(-0.11, 0.07), (0, -0.06), (0.11, 0.07)]], 0.055)
    marks = join(chevron.scale(0.8).at(0.72, y, 0.25) for y in (0.66, 1.46)).paired()
    model.add((marks + chevron.at(0, 2.4, 0.3)).around(2), _DEPTH, shade=(0.6, 0.9))
    spill = paver([(-0.52, 0), (0.52, 0), (0.4, 0.48), (-0.4, 0.48)], 0.07, 0.09, 0)
    model.add(spill.around(2), _WELL, shade=lambda _x, _y, z: 0.9 - abs(z) * 1.7)
    model.add(rock(0.26, 0.2, 0.24, 3, 8).on(0.72, 0.04, 0.42).around(2), _BASALT, shade=(0.2, 0.7))
    return Piece(model, hazes=[Haze("Embers", (0, 0.4, 0), 1.2, (200, 130, 255))])


PIECES = (shrine, shrine_spent, cursed_chest, cursed_chest_open, vow_stone, descent_door)
