"""A white glyph for each power. A drawing function's name is its power's id."""

from images.powers import motifs
from images.powers.glyph import Glyph
from images.powers.strokes import blob, dot, flow, head, rays, sweep
from images.raster import encode_white
from images.shapes import band, box, mirrored
from toolkit.files import write_asset


def _seed(g: Glyph) -> None:
    g.add(blob("0,-50 34,0 0,50"), blob("0,-50 -34,0 0,50"), band("0,-44 0,44", 2))


def _sprout(g: Glyph) -> None:
    g.add(band("0,46 0,-4", 11))
    g.add(blob("0,6 2,-34 48,-40 48,-40 42,2 0,6"), blob("0,16 -4,-18 -46,-22 -46,-22 -38,16 0,16"))


def _ear(g: Glyph) -> None:
    g.add(band("0,52 0,10", 8))
    for y in (14, -12):
        for side in (1, -1):
            g.stamp(_seed, side * 16, y, 0.36, side * 38)
    g.stamp(_seed, 0, -34, 0.38)


def _gourd(g: Glyph) -> None:
    g.add(dot(-22, 8, 26, 1.35), dot(22, 8, 26, 1.35), flow("0,-24 0,-42 14,-48", 11))
    g.over(dot(0, 8, 17, 2.2))


def _scythe(g: Glyph) -> None:
    g.add(band("-36,52 -22,-48", 10), blob("-24,-48 34,-52 52,12 52,12 24,-24 -26,-24"))


def echo_seedfall(g: Glyph) -> None:
    g.stamp(motifs.boot, 18, -20, 0.72, 20)
    g.stamp(_gourd, -24, 26, 0.56)


def echo_broadcast(g: Glyph) -> None:
    g.stamp(motifs.palm, -20, 22, 0.62, 35)
    for x, y, degrees in ((-6, -36, 10), (28, -24, 45), (40, 12, 80)):
        g.stamp(_seed, x, y, 0.34, degrees)


def echo_fallow(g: Glyph) -> None:
    g.stamp(motifs.hourglass, -16, 0, 0.85)
    g.stamp(_sprout, 28, 16, 0.6)


def echo_rotation(g: Glyph) -> None:
    for turn in (0, 120, 240):
        g.stamp(lambda g: g.add(sweep(0, 0, 42, -80, 0, 10), head(0, -42, 15, 95)), degrees=turn)
    g.stamp(_sprout, 0, 0, 0.48)


def echo_windfall(g: Glyph) -> None:
    g.add(dot(-14, 10, 28, 1.25), dot(14, 10, 28, 1.25), band("0,-16 -5,-44", 8))
    g.stamp(_seed, 22, -38, 0.36, 65)
    g.carve(motifs.heart, 0, 12, 0.4)


def echo_reaping(g: Glyph) -> None:
    g.stamp(_scythe)
    g.stamp(_ear, 8, 22, 0.62)


def rite_swathe(g: Glyph) -> None:
    for x in (-1, 0, 1):
        g.stamp(_ear, 34 * x, -12, 0.7, 16 * x)
    g.over(sweep(0, -34, 72, 132, 228, 2, 20, 2))


def rite_bramble(g: Glyph) -> None:
    g.add(sweep(0, 0, 34, 20, 340, 12), *rays(0, 0, 36, 56, 16, *range(45, 330, 45)))
    g.stamp(_sprout, 0, -4, 0.46)


def rite_furrow(g: Glyph) -> None:
    g.add(flow("-50,42 -10,50 50,38", 10), flow("-50,22 -10,30 50,18", 10))
    g.stamp(motifs.boot, 20, -22, 0.68)
    g.stamp(_sprout, -28, -10, 0.46)


def rite_skep(g: Glyph) -> None:
    g.add(*(box(0, y, width, 17, 7) for y, width in ((-32, 40), (-10, 68), (12, 84), (34, 90))))
    g.cut(dot(0, 36, 15))


def burden_tired_soil(g: Glyph) -> None:
    g.add(flow("-14,34 -20,-44 22,-44 24,-14", 10), box(0, 42, 92, 14))
    g.stamp(_seed, 25, 4, 0.42)
    g.cut("20,32 30,32 22,52 14,52")


def burden_heavy_crop(g: Glyph) -> None:
    g.add(blob("-12,-24 -52,14 -40,50 40,50 52,14 12,-24"), mirrored("22,-48 10,-30"))
    g.carve(_ear, 0, 14, 0.55)


def burden_one_season(g: Glyph) -> None:
    g.stamp(motifs.sun, -12, -12, 0.8)
    g.stamp(motifs.hourglass, 28, 22, 0.6)


def mark_sown(g: Glyph) -> None:
    g.stamp(_sprout)


_GLYPHS = (
    *(echo_seedfall, echo_broadcast, echo_fallow, echo_rotation, echo_windfall, echo_reaping),
    *(rite_swathe, rite_bramble, rite_furrow, rite_skep),
    *(burden_tired_soil, burden_heavy_crop, burden_one_season, mark_sown),
)


def build() -> None:
    for draw in _GLYPHS:
        glyph = Glyph()
        draw(glyph)
        write_asset(f"powers/{draw.__name__}.png", encode_white(glyph.fitted(96)))
