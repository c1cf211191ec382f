"""A drawing for each place on the map. Each stands on the origin, just above its marker."""

import numpy as np

from images.pictures.map_terrain import (
    BASALT,
    BASALT_SHADE,
    DARK,
    GOLD,
    LAVA,
    STONE,
    STONE_SHADE,
    TIMBER,
)
from images.pictures.quill import Quill
from images.shapes import (
    Shape,
    arc,
    band,
    box,
    curve,
    disc,
    flip,
    mirrored,
    move,
    points,
    star,
    turn,
)

_MOSS, _BONE, _SLATE, _GRAVE_LIGHT = "#90b860", "#fffcec", "#8870a8", "#a0f0a0"


def _arch(x: float, y: float, width: float, height: float) -> Shape:
    return move(mirrored("0,-1 0.34,-0.85 0.5,-0.6 0.5,0") * (width, height), x, y)


def _menhir(q: Quill, x: float, y: float, height: float, lean: float = 0) -> None:
    def placed(path: str) -> Shape:
        return move(turn(points(path) * height / 50, lean), x, y)

    q.solid(placed("-9,0 -10,-30 -5,-50 6,-47 10,-26 9,0"), STONE)
    q.wash(placed("3,-2 3,-44 5,-45 8.5,-26 8,-2"), STONE_SHADE)
    q.line(placed("-4,-34 0,-29 -4,-24 0,-19"), 1.1)


def _fire(q: Quill, x: float, y: float, size: float, colour: str = LAVA) -> None:
    tongue = points("0,0 -5,-3 -6,-9 -2,-14 0,-22 4,-14 6,-8 5,-3")
    q.solid(move(tongue * size, x, y), colour, 1.1)
    q.wash(move(tongue * size * 0.5, x, y - 1), "#fff4b0")


def _skull(q: Quill, x: float, y: float, size: float = 1) -> None:
    q.solid(move(mirrored("0,-17 6,-15 9,-9 8,-4 5,-3 4,1") * size, x, y), _BONE, 1.3)
    for side in (-3.6, 3.6):
        q.wash(move(disc(side, -8, 2.6) * size, x, y), DARK)


def camp(q: Quill) -> None:
    q.line("-12,-44 -12,-64")
    q.solid("-12,-64 6,-59 -12,-54", "#58c0d8", 1.1)
    q.solid("-12,-46 14,-42 32,-6 10,0", "#d89860")
    q.solid("-38,0 -12,-46 10,0", "#fff0c8")
    q.solid("-22,0 -12,-28 -4,0", DARK, 1)
    q.line("33,3 51,-1", 3)
    q.line("33,-1 51,3", 3)
    _fire(q, 42, -1, 1.1)


def gate(q: Quill) -> None:
    q.wash(box(0, -24, 32, 46), "#f4ffb8")
    _menhir(q, -22, 0, 56)
    _menhir(q, 22, 0, 56)
    q.solid("-38,-48 -35,-62 34,-64 39,-50", STONE)
    q.solid(
        "-36,-58 -33,-66 10,-68 24,-63 14,-56 8,-59 2,-46 -4,-57 -18,-55 -24,-42 -28,-55",
        _MOSS,
        1.2,
    )


def cabin(q: Quill) -> None:
    q.solid(box(14, -48, 8, 22), STONE_SHADE)
    q.solid("-24,0 -24,-26 26,-26 26,0", TIMBER)
    q.solid("-32,-24 -18,-48 20,-48 33,-24", _MOSS)
    q.solid(_arch(-8, 0, 12, 19), DARK, 1)
    q.solid(box(13, -14, 9, 9), GOLD, 1)
    for path in ("-56,-14 -38,-19 -20,-10", "12,0 34,-8 58,-3", "22,-36 40,-41 56,-35"):
        q.solid(band(curve(path, 2), 1, 8, 1), "#ffffff", 0.8)


def leaning_stones(q: Quill) -> None:
    for x, y, height in ((-20, -14, 42), (10, -16, 46), (-42, -2, 40), (30, -3, 44), (-8, 2, 58)):
        _menhir(q, x, y, height, 17)


def antlers(q: Quill) -> None:
    q.solid(disc(0, -6, 44, 0.22, 16), _MOSS)
    for side in (1, -1):
        for path in ("18,-52 14,-68 16,-80", "32,-58 31,-76 36,-90", "40,-62 56,-62 64,-72"):
            q.solid(band(points(path) * (side, 1), 6, 4, 0.5), _BONE, 1.4)
        q.solid(band(points("6,-42 20,-54 42,-62 52,-88") * (side, 1), 8, 7, 0.5), _BONE, 1.4)
    q.solid(mirrored("0,-48 11,-46 16,-34 9,-20 6,-3 0,-1"), _BONE, 2)
    for eye in (points("4,-29 13,-37 10,-26"), flip(points("4,-29 13,-37 10,-26"))):
        q.solid(eye, "#b8e030", 1.1)


def stair(q: Quill) -> None:
    q.solid(box(0, -33, 48, 36), STONE_SHADE)
    q.solid(mirrored("0,-70 32,-52 32,-48"), STONE)
    q.solid(_arch(0, -16, 20, 28), DARK)
    for x in (-21, 21):
        q.solid(box(x, -32, 8, 32), STONE, 1.3)
    for step in range(3):
        q.solid(box(0, -13 + 5.5 * step, 56 + 11 * step, 5.5), STONE, 1.3)


def candles(q: Quill) -> None:
    q.solid(mirrored("0,-52 26,-34 26,0"), STONE_SHADE)
    q.solid(band("-31,-31 0,-54 31,-31", 6), _SLATE, 1.3)
    q.solid(_arch(0, 0, 20, 32), GOLD)
    for x, height in ((-46, 20), (-33, 36), (34, 42), (47, 24)):
        q.solid(box(x, -height / 2, 10, height, 1.5), _BONE, 1.4)
        q.line(f"{x + 1},{-height} {x + 1},{9 - height}", 0.9)
        _fire(q, x, -height - 1, 0.7, GOLD)


def ossuary(q: Quill) -> None:
    for row in (3, 2, 1, 0):
        for place in range(4 - row):
            _skull(q, 20 * (place - (3 - row) / 2), -15 * row, 1.15)


def belfry(q: Quill) -> None:
    def leaning(shape: Shape) -> Shape:
        return move(turn(shape, 7), -3, -4)

    q.solid(disc(0, -4, 48, 0.2, 18), "#90c4c8", 1.2)
    q.solid(leaning(mirrored("17,-70 20,0")), STONE)
    q.wash(leaning(points("10,-68 16,-68 19,-1 11,-1")), STONE_SHADE)
    q.solid(leaning(mirrored("0,-108 8,-86 24,-69")), _SLATE)
    q.solid(leaning(box(0, -31, 44, 5)), STONE, 1.2)
    q.solid(leaning(_arch(0, -35, 25, 31)), DARK, 1.2)
    q.solid(leaning(mirrored("0,-60 5,-57 6,-47 10,-41")), GOLD, 1)
    q.solid(leaning(_arch(-2, -6, 9, 17)), _GRAVE_LIGHT, 1.1)


def banners(q: Quill) -> None:
    for x, y, lean in ((-32, -2, -10), (26, -3, 9), (-4, 2, 0)):
        q.line(move(turn(points("0,0 0,-62"), lean), x, y), 2.6)
        flag = points("1,-59 24,-56 17,-50 25,-43 14,-42 18,-35 1,-37")
        q.solid(move(turn(flag, lean), x, y), "#e05860", 1.3)
        q.solid(move(points("-11,1 -4,-7 6,-6 12,1"), x, y), BASALT_SHADE, 1.2)
    for x, y in ((-44, -70), (12, -76), (46, -72)):
        q.solid(star(x, y, 7), "#e0b8ff", 0.9)


def shards(q: Quill) -> None:
    for x, height, lean in ((-30, 36, -26), (30, 40, 28), (-13, 52, -11), (15, 46, 13), (0, 66, 2)):
        for path, colour in (
            ("0,0 -8,-2 -10,-34 0,-50", "#d8f0f4"),
            ("0,0 8,-2 10,-32 0,-50", "#8c98c8"),
        ):
            q.solid(move(turn(points(path) * height / 50, lean), x, 0), colour, 1.3)


def kennels(q: Quill) -> None:
    q.solid(mirrored("0,-54 12,-50 20,-58 26,-46 42,-56 36,-34 48,-30 40,-16 48,0"), BASALT)
    q.solid(_arch(0, 0, 40, 28), LAVA)
    for x in (-12, -4, 4, 12):
        q.solid(move(mirrored("3.5,-24 0,-12"), x, abs(x) / 4 - 2), _BONE, 1)
    for eye in (points("8,-34 24,-42 21,-32"), flip(points("8,-34 24,-42 21,-32"))):
        q.solid(eye, GOLD, 1)


def throne(q: Quill) -> None:
    q.solid(star(0, -66, 42, 0.66, 14), GOLD, 1.1)
    q.solid(mirrored("0,-104 7,-76 14,-90 17,-68 25,-76 21,-16"), BASALT_SHADE, 2)
    q.solid(_arch(0, -26, 22, 42), "#e05860", 1.2)
    q.solid(mirrored("15,-27 15,-38 28,-38 26,-12"), BASALT)
    for step in range(2):
        q.solid(box(0, -10 + 7 * step, 66 + 20 * step, 7), STONE)
    for x in (-50, 50):
        q.solid(move(mirrored("9,-20 2,-12 5,0"), x, 0), BASALT_SHADE, 1.2)
        _fire(q, x, -20, 1)


def pit(q: Quill) -> None:
    colours = ("#e4d8ec", "#bca4dc", "#9070c4", "#64489c", "#40286c", "#201438")
    for step, colour in enumerate(colours):
        radius = 92 - 14.5 * step
        rim = disc(0, -46 + 4.2 * step, radius, 0.52, 26) + q.rng.normal(0, 1.0, (26, 2))
        q.solid(rim, colour, 1.6)
        for x, y in rim[np.r_[-6:6]]:
            q.line(np.array([[x, y], [x, y + 7]]), 0.9)
    for x, y, height in ((-98, -34, 34), (-74, -76, 30), (76, -74, 32), (99, -32, 28)):
        _menhir(q, x, y, height, -x / 6)
    for x, y in ((-28, -70), (30, -82), (6, -46)):
        q.solid(star(x, y, 8), "#ffffff", 0.8)


def ruin(q: Quill) -> None:
    for x, y, height in ((-22, -4, 30), (0, -8, 42), (20, -2, 18)):
        q.solid(
            move(points(f"-5,0 -5,{-height} 0,{4 - height} 5,{-2 - height} 5,0"), x, y), STONE, 1.3
        )
        q.line(f"{x + 1},{y - 2} {x + 1},{y + 8 - height}", 0.8)
        q.solid(box(x, y + 2, 15, 5), STONE_SHADE, 1.1)


def compass(q: Quill) -> None:
    for radius in (44, 38):
        q.line(arc(0, 0, radius, 0, 360, steps=36), 1.2)
    for angle in (45, 135, 225, 315, 0, 90, 180, 270):
        reach = 0.62 if angle % 90 else 1
        q.solid(turn(points("0,0 -10,-10 0,-64") * reach, angle), _BONE, 1.2)
        q.solid(
            turn(points("0,0 10,-10 0,-64") * reach, angle), "#b85048" if angle == 0 else DARK, 1.2
        )


def serpent(q: Quill) -> None:
    for x, radius in ((-4, 16), (40, 12)):
        q.solid(star(x, 0, radius + 12, 0.72, 12)[np.r_[-5:6]], "#e88868", 1)
        q.solid(
            np.vstack([arc(x, 0, radius + 5, -90, 90), arc(x, 0, radius - 5, 90, -90)]), "#68a898"
        )
        q.solid(arc(x, 0, radius - 5, -90, 90), "#b4d4d4", 1)
    q.solid(band(curve("-40,0 -36,-22 -42,-40 -56,-40", 2), 12, 10, 11), "#68a898")
    q.solid("-48,-47 -42,-56 -55,-48 -72,-42 -60,-38 -69,-32 -52,-33", "#68a898")
    q.solid(band(curve("66,0 68,-12 78,-18"), 7, 0.5), "#68a898")
    q.line("-54,2 80,2", 1, 0.7)
