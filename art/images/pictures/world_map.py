"""The world map, in ink and wash on parchment. The game draws roads, markers and names on it."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from images.pictures import map_landmarks as landmarks
from images.pictures import map_terrain as terrain
from images.pictures.fields import blend, clouds, encode_opaque, softened, tint
from images.pictures.quill import Quill
from images.raster import Field, fill, smoothstep
from images.shapes import band, box, curve, star

WIDTH, HEIGHT = 1600, 1000

Sign = Callable[[Quill], None]
# A sign, its foot and its size.
Planted = tuple[Sign, float, float, float]

# These points must agree with `data/content/atlas.ron`.
_PLACES: dict[Sign, tuple[float, float]] = {
    landmarks.camp: (0.08, 0.84),
    landmarks.gate: (0.19, 0.70),
    landmarks.cabin: (0.15, 0.44),
    landmarks.leaning_stones: (0.31, 0.76),
    landmarks.antlers: (0.30, 0.46),
    landmarks.stair: (0.41, 0.28),
    landmarks.candles: (0.53, 0.17),
    landmarks.ossuary: (0.49, 0.47),
    landmarks.belfry: (0.62, 0.34),
    landmarks.banners: (0.66, 0.60),
    landmarks.shards: (0.72, 0.82),
    landmarks.kennels: (0.81, 0.52),
    landmarks.throne: (0.88, 0.74),
    landmarks.pit: (0.89, 0.24),
}
_MARKER_RADIUS = 24

_COAST = (
    "-60,470 70,430 95,310 210,265 330,250 400,170 470,130 500,-60 1900,-200 1700,800 1540,850 "
    "1440,925 1300,905 1170,955 1020,900 965,790 900,700 800,665 700,700 655,800 560,885 "
    "430,880 330,940 200,925 90,965 -60,900"
)
_ISLES = ("110,150 160,105 235,125 215,170 150,185", "620,930 660,905 700,935 655,955")
_RIVER = "560,110 525,220 585,330 570,420 640,500 620,580 700,640 740,710 760,780"
_LAVA_RIVER = "1235,420 1200,500 1185,580 1250,660 1265,760 1300,830 1290,915"

# Each country's centre, radii and stain.
_FOREST = (340, 580, 350, 330)
_CRYPT = (820, 330, 270, 270)
_ASHLANDS = (1260, 680, 370, 290)
_GULF = (1425, 200, 220, 190)
_STAINS = ((_FOREST, "#b8d090"), (_CRYPT, "#c4c4e0"), (_ASHLANDS, "#b8a09c"), (_GULF, "#d4bce4"))


def _within(country: tuple[int, int, int, int]) -> Field:
    """1 at a country's centre, and 0 at its border."""
    x, y, across, down = country
    rows, columns = np.mgrid[:HEIGHT, :WIDTH]
    wobble = 0.16 * clouds(x, WIDTH, HEIGHT, 120)
    return np.asarray(1 - np.hypot((columns - x) / across, (rows - y) / down) + wobble)


def _land() -> Field:
    """Above a half on land, falling away out to sea."""
    mask = sum(fill(curve(outline, 2), WIDTH, HEIGHT) for outline in (_COAST, *_ISLES))
    return softened(np.asarray(mask), 16) + 0.2 * clouds(1, WIDTH, HEIGHT, 44)


def _contour(field: Field, level: float, weight: float) -> Field:
    slope = np.hypot(*np.gradient(field)) + 1e-6
    return 1 - smoothstep(weight / 2 - 0.5, weight / 2 + 0.5, np.abs(field - level) / slope)


def _ground(land: Field) -> Field:
    """The broad washes, each darker at its rim, where the pigment dried."""
    ground = np.ones((HEIGHT, WIDTH, 3))
    for country, colour in _STAINS:
        depth = _within(country)
        rim = 0.25 * np.exp(-np.abs(depth) * 25)
        ground = blend(ground, tint(colour), smoothstep(-0.02, 0.02, depth) * (0.4 + rim))
        ground = blend(ground, tint(colour), smoothstep(0, 0.45, depth) * 0.8)
    dry = smoothstep(0.49, 0.51, land)
    shallows = softened(dry, 22)
    sea = blend(np.zeros_like(ground) + tint("#b4d4d4"), tint("#5c9cb0"), shallows * 1.3)
    ground = blend(sea, ground, dry)
    offing = softened(dry, 14)
    for level, strength in ((0.24, 0.5), (0.09, 0.35), (0.02, 0.22)):
        ground = blend(ground, tint("#38606c"), _contour(offing, level, 1.1) * strength * (1 - dry))
    return blend(ground, tint("#3c2c28"), _contour(land, 0.5, 2.3))


def _is_clear(x: float, y: float, reach: float) -> bool:
    """Leaves room for each landmark, its marker, and the name under that."""
    for sign, (across, down) in _PLACES.items():
        width = 108 if sign is landmarks.pit else 66
        beside, below = x - across * WIDTH, y - reach - down * HEIGHT
        if math.hypot(beside / (width + reach), (below + 22) / (84 + reach)) < 1:
            return False
    return True


def _planted(q: Quill, land: Field, rivers: Field) -> list[Planted]:
    forest, crypt, ash = (_within(country) for country in (_FOREST, _CRYPT, _ASHLANDS))
    patches = clouds(5, WIDTH, HEIGHT, 90, 2)
    rows, columns = np.mgrid[:HEIGHT, :WIDTH]
    north = (rows < 150 + 40 * patches) & (columns > 540)
    spine = np.abs(columns - 1230 + 0.32 * rows) < 75 + 30 * patches
    ranges = north | (spine & (rows < 440)) | ((columns > 1180) & (np.abs(rows - 385) < 40))
    open_land = (forest < 0) & (crypt < 0.1) & (ash < 0)
    # Signs, where they grow, how many are tried, their reach and their size.
    sowings: tuple[tuple[tuple[Sign, ...], NDArray[np.bool_], int, float, float], ...] = (
        ((terrain.peak,), ranges & (ash < 0.05) & (rows > 85), 900, 23, 1.05),
        ((terrain.crag,), (ash > 0) & ((ash < 0.25) | (patches > 0.3)), 900, 19, 0.8),
        ((terrain.oak, terrain.pine), (forest > 0.08) & (patches > -0.42), 9000, 9.5, 1),
        ((terrain.cypress, terrain.dead_tree), (crypt > 0.05) & (patches > 0.15), 3000, 10, 1),
        ((terrain.grave,), (crypt > 0.15) & (patches < 0), 2200, 11, 1),
        ((terrain.fissure, terrain.fissure, terrain.dead_tree), ash > 0.1, 900, 20, 1),
        ((terrain.hill,), open_land, 500, 24, 0.9),
        ((terrain.tuft,), ash < 0, 900, 12, 1),
    )
    planted: list[Planted] = [
        (terrain.volcano, 1235, 432, 1.35),
        (terrain.volcano, 1510, 560, 1.1),
        (landmarks.ruin, 172, 158, 1),
    ]
    taken = [(x, y - 20, 44.0) for _, x, y, _ in planted]
    ashore = (softened(smoothstep(0.49, 0.51, land), 12) > 0.96) & (softened(rivers, 9) < 0.02)
    for signs, grows, tries, reach, size in sowings:
        for x, y in q.rng.integers((52, 66), (WIDTH - 52, HEIGHT - 40), (tries, 2)).tolist():
            if not (grows[y, x] and ashore[y, x] and _is_clear(x, y, reach)):
                continue
            if all(math.hypot(x - u, 1.25 * (y - v)) > reach + other for u, v, other in taken):
                taken.append((x, y, reach))
                sign = signs[q.rng.integers(len(signs))]
                planted.append((sign, x, y, size * q.rng.uniform(0.8, 1.2)))
    return planted


def _draw_sea(q: Quill, land: Field) -> None:
    ornaments = ((landmarks.compass, 815, 860), (landmarks.serpent, 335, 120))
    taken = [(x, y) for _, x, y in ornaments]
    offing = softened(smoothstep(0.49, 0.51, land), 16)
    for x, y in q.rng.integers((50, 50), (WIDTH - 50, HEIGHT - 40), (500, 2)).tolist():
        if offing[y, x] < 0.01 and all(math.dist((x, y), other) > 74 for other in taken):
            taken.append((x, y))
            q.move(x, y)
            terrain.ripple(q)
    for sign, x, y in ornaments:
        q.move(x, y)
        sign(q)


def _draw_frame(q: Quill) -> None:
    q.move(WIDTH / 2, HEIGHT / 2)
    for inset, weight in ((17, 3.2), (25, 1.2)):
        corners = box(0, 0, WIDTH - 2 * inset, HEIGHT - 2 * inset, 14)
        q.line(np.vstack([corners, corners[:1]]), weight)
    for x in (30 - WIDTH / 2, WIDTH / 2 - 30):
        for y in (30 - HEIGHT / 2, HEIGHT / 2 - 30):
            q.solid(star(x, y, 20, 0.4), terrain.GOLD)


def _parchment() -> Field:
    rows, columns = np.mgrid[:HEIGHT, :WIDTH]
    edge = np.minimum.reduce([rows, columns, HEIGHT - rows, WIDTH - columns])
    mottle = clouds(2, WIDTH, HEIGHT, 220, 7)
    age = 0.2 + 0.2 * mottle + 0.8 * np.exp(-edge / (42 + 20 * mottle))
    for distance in (columns - WIDTH / 3, columns - 2 * WIDTH / 3, rows - HEIGHT / 2):
        age += 0.13 * np.exp(-np.abs(distance) / 2) + 0.06 * np.exp(-np.abs(distance - 9) / 14)
    return blend(tint("#f8ecc8"), tint("#b08850"), age)


def picture() -> bytes:
    land = _land()
    q = Quill(_ground(land), seed=3)
    rivers = np.zeros((HEIGHT, WIDTH))
    for path, colour, mouth in ((_RIVER, "#78acbc", 20), (_LAVA_RIVER, terrain.LAVA, 13)):
        course = curve(path, 4)
        course += np.sin(course[:, ::-1] / 11) * 3
        banks = band(course[land[tuple(course.astype(int).T[::-1])] > 0.2], 2, 9, mouth)
        q.solid(banks, colour, 1.3)
        rivers += fill(banks, WIDTH, HEIGHT)
    _draw_sea(q, land)
    places = [
        (sign, x * WIDTH, y * HEIGHT - _MARKER_RADIUS, 1.1) for sign, (x, y) in _PLACES.items()
    ]
    for sign, x, y, size in sorted(_planted(q, land, rivers), key=lambda each: each[2]) + places:
        q.move(x, y, size)
        sign(q)
    _draw_frame(q)
    wash, ink = q.layers()
    pooling = 0.86 + 0.26 * clouds(4, WIDTH, HEIGHT, 26, 4)
    stained = _parchment() * wash ** pooling[..., None]
    return encode_opaque(blend(stained, tint("#30201c"), 0.92 * ink), levels=63)
