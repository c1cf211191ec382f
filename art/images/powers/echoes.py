"""Echoes, in the order of their eras."""

from images.powers import motifs as m
from images.powers.glyph import Glyph
from images.powers.strokes import blob, dot, flow, head, hoop, rays, ripple, sweep
from images.shapes import arc, band, box, gear, mirrored, move, points, star, turn


def echo_pressure_release(g: Glyph) -> None:
    g.add(box(-22, 32, 56, 20), box(-46, 32, 9, 32), band("0,32 22,32 22,6", 20))
    g.add(box(22, 8, 32, 9), box(-20, 14, 8, 22), box(-20, 2, 36, 9, 3))
    g.add(mirrored("3,-2 16,-24") + (22, 0))
    g.stamp(m.cloud, 17, -32, 0.68)


def echo_static_charge(g: Glyph) -> None:
    g.add(box(0, 5, 60, 86, 7), box(0, -44, 24, 12, 2))
    g.carve(m.bolt, 0, 5, 0.72)


def echo_hemorrhage_cascade(g: Glyph) -> None:
    for x, y, size in ((-31, -28, 0.42), (-5, -6, 0.54), (27, 18, 0.68)):
        g.stamp(m.drop, x, y, size)


def echo_killing_fervor(g: Glyph) -> None:
    g.add("-40,10 -50,-34 -30,-20 -26,-48 -10,-30 2,-58 12,-30 28,-48 31,-20 50,-34 40,10")
    g.stamp(m.skull, 0, 16, 0.76)


def echo_afterburner(g: Glyph) -> None:
    g.add("-4,-22 -34,-30 -24,-14 -54,-10 -32,4 -56,22 -28,24 -38,40 -4,38")
    g.stamp(m.boot, 14, 0, 0.95)


def echo_drop_forge(g: Glyph) -> None:
    g.add("-50,6 44,6 44,18 20,26 20,36 34,42 34,50 -26,50 -26,42 -12,36 -12,26 -34,20")
    g.stamp(m.hammer, 12, -30, 0.72, -100)
    g.add(*rays(-10, 0, 22, 46, 9, -72, -45))


def echo_flywheel(g: Glyph) -> None:
    g.add(gear(0, 0, 50, 10))
    g.cut(dot(0, 0, 28))
    g.add(*(turn(flow("0,0 -8,-16 4,-32", 9), it) for it in range(0, 360, 90)), dot(0, 0, 11))


def echo_scrap_drone(g: Glyph) -> None:
    g.add(dot(0, 8, 28), box(0, -26, 9, 24), dot(-25, -36, 25, 0.28), dot(25, -36, 25, 0.28))
    g.add(band("-20,20 -36,32 -30,48", 8), band("20,20 36,32 30,48", 8))
    g.cut(dot(0, 8, 15))
    g.add(dot(0, 8, 7))


def echo_spark_gap(g: Glyph) -> None:
    for x in (-36, 36):
        g.add(dot(x, -8, 13), box(x, 20, 10, 50), box(x, 20, 24, 8, 2), box(x, 40, 30, 14, 2))
    g.add(band("-30,-24 -14,-42 -4,-14 12,-42 30,-24", 4, 11, 4))


def echo_shrapnel(g: Glyph) -> None:
    g.add(star(0, 0, 19, 0.5, 7))
    for index, degrees in enumerate(range(10, 360, 60)):
        shard = points("0,-22 12,-40 2,-54 -10,-42" if index % 2 else "0,-23 13,-48 -12,-44")
        g.add(turn(shard, degrees))


def echo_spring_tide(g: Glyph) -> None:
    g.add(
        blob(
            "-50,44 -46,-6 -14,-48 30,-46 46,-14 46,-14 30,-22 30,-22 30,-6 30,-6 12,-20 -6,-4 "
            "4,26 50,30 50,30 50,44"
        )
    )
    g.cut(flow("-32,34 -32,-4 -12,-28", 1, 7, 1))


def echo_black_ice(g: Glyph) -> None:
    crystal = mirrored("0,-88 15,-66 11,0")
    for x, size, degrees in ((-14, 0.72, -28), (14, 0.64, 32), (0, 1, 0)):
        g.over(move(turn(crystal * size, degrees), x, 38))
    g.cut(band("0,-34 0,26", 5, 2))
    g.over(box(0, 42, 84, 10, 3))


def echo_eelskin(g: Glyph) -> None:
    for y, columns in ((26, (0,)), (2, (-17, 17)), (-22, (-34, 0, 34))):
        for x in columns:
            g.over(move(blob("-15,-18 -17,6 0,24 0,24 17,6 15,-18"), x, y))


def echo_vital_surge(g: Glyph) -> None:
    g.add(m.HEART)
    g.cut(band("-48,-4 -20,-4 -11,-20 4,18 15,-4 48,-4", 8))


def echo_undertow(g: Glyph) -> None:
    g.add(ripple(-40, 12))
    for x, y in ((-32, 8), (0, 30), (32, 8)):
        g.add(flow(f"{x},-27 {x - 7},{y / 2 - 16} {x},{y}", 4, 11), head(x, y, 16, 180))


def echo_brine(g: Glyph) -> None:
    g.add(mirrored("16,-16 16,-8 10,-8 10,4 38,42 33,50"))
    g.cut(dot(-9, 35, 6), dot(8, 25, 5))
    for x, y in ((-22, 4), (0, 0), (22, 4)):
        g.add(move(flow("0,-21 -8,-32 8,-42 0,-56", 4, 9, 2), x, y))


def echo_nacre(g: Glyph) -> None:
    for degrees in (-62, 62, -31, 31, 0):
        g.over(move(turn(blob("0,0 -17,-48 0,-62 17,-48 0,0"), degrees), 0, 16))
    g.over(blob("-46,24 -26,48 26,48 46,24"))
    g.over(dot(0, 12, 16))


def echo_red_tide(g: Glyph) -> None:
    g.add(dot(0, 0, 20))
    for degrees in range(0, 360, 60):
        g.add(turn(band("0,0 0,-32", 14, 6), degrees), turn(dot(0, -36, 11), degrees))
        g.add(turn(dot(0, -45, 5), degrees + 30))
    g.cut(dot(0, 0, 9))


def echo_riptide(g: Glyph) -> None:
    g.add(flow("-46,8 0,8 44,8 44,-32 -12,-32", 4, 14, 14), head(-14, -32, 20, -90))
    g.add(ripple(30, 10), ripple(47, 8, 36, 1.9))


def echo_ballast(g: Glyph) -> None:
    g.add(dot(0, 14, 38, 0.95), band("-22,-10 -26,-36 -16,-44 16,-44 26,-36 22,-10", 11))
    g.cut(box(0, 52, 80, 12), ripple(6, 7, 24, 2), ripple(23, 7, 24, 2))


def echo_starfall(g: Glyph) -> None:
    g.stamp(m.shooting_star, -25, -14, 0.66, 20)
    g.stamp(m.shooting_star, 22, 6, 0.9, 20)


def echo_event_horizon(g: Glyph) -> None:
    g.add(hoop(0, 0, 29, 12))
    g.add(turn(band(arc(0, 0, 52, -90, -38, 0.3), 7), -22))
    g.add(turn(band(arc(0, 0, 52, 38, 90, 0.3), 7), -22))
    g.over(turn(band(arc(0, 0, 52, 90, 270, 0.3, 24), 7, 12, 7), -22))
    g.add(*(turn(band(arc(0, 0, 52, it, it + 40, 0.3), 7), -22) for it in (70, 250)))


def echo_second_dawn(g: Glyph) -> None:
    g.add(arc(0, 14, 27, -90, 90, 1, 24), *rays(0, 14, 33, 58, 16, -72, -36, 0, 36, 72))
    g.add(box(0, 24, 104, 9, 2), box(0, 39, 56, 9, 2))


def echo_ember_feedback(g: Glyph) -> None:
    for degrees in (0, 180):
        g.add(turn(sweep(0, 0, 42, 20, 150, 3, 10), degrees), turn(head(21, 36, 14, 245), degrees))
    g.stamp(m.flame, 0, -1, 0.56)


def echo_supernova(g: Glyph) -> None:
    g.add(hoop(0, 0, 36, 7))
    g.over(star(0, 0, 56, 0.3), turn(star(0, 0, 46, 0.36), 45))
    g.cut(dot(0, 0, 8))


def echo_zenith(g: Glyph) -> None:
    g.add(dot(0, -20, 20), *rays(0, -20, 24, 42, 15, -126, -84, -42, 0, 42, 84, 126))
    g.add(mirrored("8,4 8,26 20,26 0,48"), band(arc(0, 40, 42, 75, 285, 0.4, 24), 2, 9, 2))


def echo_parallax(g: Glyph) -> None:
    g.stamp(m.body, -20, 0)
    g.cut(*(box(-24, y, 60, 5) for y in range(-37, 50, 14)))
    g.stamp(m.body, 18, 0)


def echo_mirror_moon(g: Glyph) -> None:
    g.stamp(m.crescent, -24, 0, 0.68)
    g.stamp(m.crescent, 24, 0, -0.68)
    g.add(mirrored("0,-52 5,0 0,52"))


def echo_last_light(g: Glyph) -> None:
    g.add("-18,0 4,4 18,12 18,38 -18,38", mirrored("42,36 34,50"), band("-20,2 -21,20", 9))
    g.add(blob("20,-50 -2,-40 -20,-20 -2,-2 16,-18 8,-34 20,-50"))
    g.add(*rays(0, -20, 24, 42, 8, -85, -45, 85))


def echo_dark_star(g: Glyph) -> None:
    g.add(star(0, 0, 54, 0.56, 5))
    g.cut(star(0, 0, 30, 0.52, 5))
