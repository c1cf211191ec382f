"""Memories."""

from images import signs
from images.powers import motifs as m
from images.powers.glyph import Glyph
from images.powers.strokes import blob, dot, flow, head, hoop, rays, sweep
from images.shapes import arc, band, box, flip, mirrored, move, points, star, turn


def memory_second_wind(g: Glyph) -> None:
    g.add(flow("-48,-14 6,-14 26,-18 24,-44 2,-42 2,-30", 6, 12, 11, 6))
    g.add(flow("-40,4 30,4 50,10 46,34 28,32", 6, 12, 11, 6))
    g.add(flow("-48,22 -8,22 10,28 4,48 -10,44", 6, 11, 10, 6))


def memory_iron_answer(g: Glyph) -> None:
    g.add(m.SHIELD)
    g.carve(m.fist, 0, -4, 0.58)


def memory_follow_through(g: Glyph) -> None:
    g.add(hoop(-4, 0, 17, 10, 2.4))
    g.over(band("-2,0 30,0", 13), head(29, 0, 21, 90))
    g.add(band("-52,0 -30,0", 5, 11))


def memory_wide_arc(g: Glyph) -> None:
    g.add(sweep(0, 8, 44, -110, 110, 1, 14, 22, 14, 1))
    g.stamp(m.sword, 0, 16, 0.66)


def memory_old_habit(g: Glyph) -> None:
    g.add(flow("0,0 20,-30 52,-22 52,22 20,30 -20,-30 -52,-22 -52,22 -20,30 0,0", 12))
    g.over(band("-9,-13.5 9,13.5", 12))
    g.add(band("-14,-19.5 14,19.5", 11))


def memory_salted_blade(g: Glyph) -> None:
    g.stamp(m.sword, -4, -4, 1.1, 45)
    for x, y, size in ((34, 2, 15), (14, 24, 13), (38, 30, 14), (-12, -32, 13), (-34, -22, 10)):
        g.add(move(turn(box(0, 0, size, size), 45), x, y))


def memory_scorched_path(g: Glyph) -> None:
    g.stamp(m.flame, -30, 8, 0.48)
    g.stamp(m.flame, 18, -10, 0.84)
    g.add(*(box(x, 42, 26, 12, 3) for x in (-35, -1, 33)))


def memory_second_step(g: Glyph) -> None:
    for x, y, degrees in ((-22, 14, -10), (22, -14, 10)):
        g.add(move(turn(dot(0, -12, 16, 1.5), degrees), x, y))
        g.add(move(turn(box(0, 26, 22, 20, 6), degrees), x, y))


def memory_ambush(g: Glyph) -> None:
    g.add(blob("0,-52 30,-30 40,10 40,10 30,24 30,24 48,46 48,46 0,46"))
    g.add(blob("0,-52 -30,-30 -40,10 -40,10 -30,24 -30,24 -48,46 -48,46 0,46"))
    g.cut(mirrored("0,-24 20,-14 27,6 0,34"))
    g.add("4,4 20,-6 16,7", "-4,4 -20,-6 -16,7")


def memory_executioner(g: Glyph) -> None:
    g.add(band("26,-48 -2,52", 11))
    g.add(blob("22,-34 -4,-34 -22,-52 -22,-52 -52,-24 -38,18 -38,18 -16,-8 16,-8"))
    g.add("22,-32 46,-14 16,-12")


def memory_aftershock(g: Glyph) -> None:
    g.add(dot(0, 0, 13))
    for side in (1, -1):
        g.add(sweep(0, 0, 27, 35 * side, 145 * side, 3, 11, 3))
        g.add(band(points("28,-42 44,-26 38,-14 52,0 38,14 44,26 28,42") * (side, 1), 3, 10, 3))


def memory_sunder(g: Glyph) -> None:
    g.add(move(turn(points("0,-48 -17,-40 -40,-38 -39,2 -25,29 0,49 -6,20 6,2 -8,-18"), -9), -7, 0))
    g.add(move(turn(points("0,-48 17,-40 40,-38 39,2 25,29 0,49 -6,20 6,2 -8,-18"), 9), 7, 0))


def memory_cold_iron(g: Glyph) -> None:
    g.stamp(m.sword, 12, 8, 1, 35)
    g.stamp(signs.status_chill, -25, -23, 0.58)


def memory_harvest(g: Glyph) -> None:
    grain = blob("0,0 2,-20 28,-26 28,-26 24,-4 0,0")
    g.add(box(0, 22, 7, 60), blob("0,-56 -13,-36 0,-18 13,-36 0,-56"))
    for y in (-8, 14, 36):
        g.add(move(grain, 5, y), move(flip(grain), -5, y))


def memory_collapse(g: Glyph) -> None:
    g.add(box(-14, 45, 56, 11, 2), "-32,36 -32,2 -20,10 -10,2 4,14 4,36")
    top = points("-18,18 -18,-16 -27,-18 -27,-28 27,-28 27,-18 18,-16 18,26 6,16 -4,24")
    g.add(move(turn(top, 32), 12, -20), box(34, 42, 16, 14, 4), box(26, 22, 10, 10, 3))


def memory_battle_draught(g: Glyph) -> None:
    g.add(mirrored("17,-50 17,-40 11,-40 11,-28 38,-12 38,34 24,50"))
    g.carve(m.sword, 0, 13, 0.62)


def memory_shared_cup(g: Glyph) -> None:
    g.stamp(m.goblet, -29, 12, 0.68, 16)
    g.stamp(m.goblet, 29, 12, 0.68, -16)
    g.add(*rays(0, -14, 14, 38, 10, -38, 0, 38))


def memory_bitter_dregs(g: Glyph) -> None:
    g.add(hoop(30, 14, 16, 9), mirrored("30,-18 30,36 35,48") - (6, 0))
    g.carve(m.skull, -6, 15, 0.5)
    g.add(dot(-18, -30, 7), dot(4, -40, 9))


def memory_patient_hand(g: Glyph) -> None:
    g.stamp(m.hourglass, 0, -20, 0.62)
    g.add(flow("-48,36 -20,22 10,26", 20, 18, 11), flow("-30,34 4,52 32,38 50,18", 16, 14, 9))


def memory_encore(g: Glyph) -> None:
    g.add(dot(-28, 34, 17, 0.78), dot(26, 24, 17, 0.78), box(-16, 0, 10, 68), box(38, -10, 10, 68))
    g.add("-21,-36 43,-48 43,-28 -21,-16")


def memory_splinters(g: Glyph) -> None:
    g.add("-50,34 -26,6 -24,18 -12,10 -18,24 -6,24 -34,50")
    for degrees, reach in ((0, 68), (23, 84), (46, 100), (69, 84), (92, 68)):
        sliver = mirrored(f"0,{-reach} 7,{18 - reach} 0,{52 - reach}")
        g.add(move(turn(sliver, degrees), -26, 26))


def memory_thorns(g: Glyph) -> None:
    g.add(hoop(0, 0, 31, 11))
    for degrees in range(0, 360, 45):
        g.add(turn(points("-10,-32 10,-54 8,-32"), degrees))
    g.add(*(turn(points("-8,-28 -6,-10 8,-28"), it) for it in range(22, 360, 90)))


def memory_rally(g: Glyph) -> None:
    g.add(box(-34, 4, 10, 92), dot(-34, -45, 8))
    g.add(blob("-25,-36 -4,-46 20,-26 48,-34 48,-34 32,-10 32,-10 48,12 48,12 20,20 -4,0 -25,10"))


def memory_spite(g: Glyph) -> None:
    g.add(move(m.HEART * 0.86, -4, 10))
    g.stamp(m.sword, 16, -20, 0.72, 215)


def memory_gathering_storm(g: Glyph) -> None:
    g.stamp(m.cloud, 14, -26, 0.72)
    g.stamp(m.cloud, -4, 0, 0.96)
    g.add(*(band(f"{x},30 {x - 7},48", 9) for x in (-26, -2, 22)))


def memory_eye_of_the_storm(g: Glyph) -> None:
    for degrees in (0, 180):
        g.add(turn(flow("-42,-6 -32,-40 8,-46 40,-36", 5, 15, 10, 1), degrees))
    g.stamp(m.eye, 0, 0, 0.74)


def memory_storm_caller(g: Glyph) -> None:
    g.stamp(m.cloud, 0, -24)
    g.stamp(m.bolt, 0, 18, 0.74)


def memory_contagion(g: Glyph) -> None:
    for x, y in arc(0, 0, 22, 0, 240, 1, 2):
        g.add(dot(x, y, 28))
    for x, y in arc(0, 0, 32, 0, 240, 1, 2):
        g.cut(dot(x, y, 20))
    g.cut(dot(0, 0, 6))
    g.add(*(sweep(0, 0, 27, it - 26, it + 26, 7) for it in (0, 120, 240)))


def memory_feast(g: Glyph) -> None:
    g.add(band("-8,8 -34,34", 12), dot(-41, 31, 9), dot(-31, 41, 9))
    g.over(turn(blob("-11,16 -38,-26 -18,-58 18,-58 38,-26 11,16"), 45))
    g.cut(sweep(16, -16, 20, 270, 370, 2, 7, 2))


def memory_shatter(g: Glyph) -> None:
    g.add(mirrored("0,-52 42,-26 42,26 0,52"))
    for crack in ("-12,-24 -8,-52", "22,-14 46,-34", "26,16 46,14", "2,26 -12,52", "-24,8 -46,-6"):
        g.cut(band(f"0,0 {crack}", 9, 5))
    g.cut(star(0, 0, 15, 0.6, 5))


def memory_devotion(g: Glyph) -> None:
    g.add(hoop(0, -38, 28, 8, 0.36), move(m.HEART * 0.84, 0, 14))


def memory_fervent_prayer(g: Glyph) -> None:
    hand = points("3,-44 10,-42 19,-14 22,10 42,26 26,48 3,26")
    g.add(hand, flip(hand), *rays(0, -14, 27, 52, 12, -90, -62, -34, 34, 62, 90))
    g.cut(band("28,10 10,38", 4), band("-28,10 -10,38", 4))


def memory_reliquary(g: Glyph) -> None:
    g.add(mirrored("0,-34 46,-8 46,-2"), box(0, 21, 76, 38, 2), star(0, -40, 15, 0.45))
    g.add(box(-31, 44, 14, 10), box(31, 44, 14, 10))
    g.cut(mirrored("0,6 13,21 0,36"))


def memory_last_stand(g: Glyph) -> None:
    g.stamp(m.sword, 0, -6, 1, 180)
    g.over(blob("-50,48 -26,22 26,22 50,48"))
    g.add(*rays(0, 14, 22, 50, 11, -80, -52, 52, 80))


def memory_glass_heart(g: Glyph) -> None:
    g.add(mirrored("0,-24 20,-42 42,-34 50,-10 0,48"))
    g.cut(band("-50,-10 -20,-14 0,48", 4.5), band("50,-10 20,-14 0,48", 4.5))
    g.cut(band("-24,-44 -20,-14 0,-4 20,-14 24,-44", 4.5), box(0, -14, 4.5, 22))


def memory_conductor(g: Glyph) -> None:
    g.add(box(-16, 22, 9, 52), dot(-16, -4, 12), box(-16, 46, 46, 9, 2))
    g.add(box(-16, 18, 32, 7, 2), box(-16, 31, 38, 7, 2))
    g.stamp(m.bolt, 20, -26, 0.7, 32)
