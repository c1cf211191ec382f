"""Steam plant and moving machinery."""

from kits.factory.colours import (
    BRASS,
    COAL,
    COPPER,
    DARK_IRON,
    IRON,
    LAMP,
    MOLTEN,
    PATINA,
    STEAM,
    STEEL,
)
from kits.factory.parts import firebox, gauge, pipe, valve
from kits.forms import band, cog, front_stud, hoop, paver, placed, rectangle, stud
from kits.piece import MODULE, Haze, Light, Piece, block, post
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.shapes import box, cylinder, extrude, lathe, sphere, tapered_box, tube


def boiler() -> Piece:
    """Lies along X."""
    model = Model()
    model.add(box(2.7, 0.95, 1.6, 0.08).on(0, 0, 0), DARK_IRON, shade=(0.2, 1.2))
    half = [(0.88, 1.3), (0.74, 1.52), (0.42, 1.68), (0, 1.73)]
    tank = lathe([*((r, -y) for r, y in reversed(half)), *half], 12)
    model.add(tank.turn(z=90).at(0, 1.55, 0), COPPER, smooth=True)
    for x in (-1.2, -0.4, 0.4, 1.2):
        model.add(band(0.88, 0, 0.16).turn(z=90).at(x, 1.55, 0), BRASS if abs(x) > 1 else IRON)
    rivets = join(stud(0.05).at(1.2, 0.878, 0).turn(x=step * 30) for step in range(-3, 4))
    model.add(rivets.paired().at(0, 1.55, 0), DARK_IRON)
    dome = lathe([(0.36, 2.3), (0.3, 2.5), (0.3, 2.72), (0.18, 2.88), (0, 2.92)], 10, caps=False)
    model.add(dome, BRASS, smooth=True)
    stack = [(0.18, 2.3), (0.17, 3.05), (0.28, 3.25), (0.2, 3.25), (0.12, 3.0), (0, 3.0)]
    model.add(lathe(stack, 8, caps=False).at(-0.8, 0, 0), IRON)
    pipe(model, [(0.8, 2.36, 0), (0.8, 2.8, 0), (0.8, 2.8, -1.05), (0.8, 0, -1.05)], 0.12, PATINA)
    model.include(firebox(0.75, 0.62, 3), placed(0, 0.16, 0.82))
    model.include(gauge(0.27), placed(0, 1.95, 0.82, lean=-28))
    model.include(valve(0.26), placed(-0.8, 1.8, 1.03, lean=-15))
    return Piece(
        model, [block(3.3, 2.5, 2.0, z=-0.1)], hazes=[Haze("Smoke", (-0.8, 3.25, 0), 0.8, STEAM)]
    )


def gear_large() -> Piece:
    """Upright, with its axle along Z."""
    gear = Model()
    gear.add(hoop(1.0, 1.36, 0.42, 14, 0.05), BRASS, shade=(0.7, 0.7))
    tooth = tapered_box((0.38, 0.36), (0.22, 0.32), 0.34, 0.03).turn(x=90).at(0, 0, 1.46)
    gear.add(tooth.around(14), BRASS, shade=(0.95, 0.95))
    gear.add(box(0.26, 0.22, 0.8, 0).at(0, 0, 0.66).around(7), COPPER, shade=(0.7, 0.7))
    gear.add(cylinder(0.42, 0.5, 10), BRASS, shade=(0.5, 0.5))
    model = Model()
    for part in gear.parts:
        upright = part.shape.turn(x=90).at(-0.3, 1.7, 0)
        model.add(upright, part.swatch, shade=(0.1, float(part.shades[0]) + 0.15))
    model.add(box(3.8, 0.3, 1.3, 0.06).on(0, 0, 0), DARK_IRON, shade=(0.3, 1))
    trestle = extrude(
        [(-0.7, 0.3), (-0.4, 0.3), (0, 1.25), (0.4, 0.3), (0.7, 0.3), (0.2, 1.9), (-0.2, 1.9)],
        0.16,
        0,
    )
    model.add(trestle.at(0, 0, 0.42).around(2).at(-0.3, 0, 0), IRON)
    model.add(cylinder(0.17, 1.2, 8).turn(x=90).at(-0.3, 1.7, 0), STEEL)
    model.add(cog(0.6, 0.3, 8).turn(z=12).at(1.4, 0.8, 0), PATINA)
    model.add(cylinder(0.13, 0.7, 6, bevel=0).turn(x=90).at(1.4, 0.8, 0), STEEL)
    model.add(box(0.3, 0.6, 0.1, 0).on(0, 0.3, 0.25).around(2).at(1.4, 0, 0), IRON)
    return Piece(model, [block(3.8, 3.0, 1.3)])


def pipes() -> Piece:
    model = Model()
    model.add(box(2.9, 0.14, 1.3).on(0, 0, 0), DARK_IRON, shade=(0.3, 1))
    pipe(
        model,
        [(-1.0, 0.14, -0.25), (-1.0, 1.6, -0.25), (1.0, 1.6, -0.25), (1.0, 0.14, -0.25)],
        0.26,
    )
    pipe(
        model,
        [(-0.6, 0.14, 0.36), (-0.6, 0.85, 0.36), (1.15, 0.85, 0.36), (1.15, 0.14, 0.36)],
        0.16,
        PATINA,
    )
    pipe(model, [(-1.15, 0.14, 0.36), (-1.15, 1.1, 0.36)], 0.09, IRON)
    model.add(cylinder(0.34, 0.5, 8).turn(z=90).at(0, 1.6, -0.25), BRASS)
    model.add(cylinder(0.21, 0.14, 8, bevel=0).turn(z=90).at(0.3, 0.85, 0.36), BRASS)
    model.include(valve(0.36), placed(0, 2.12, -0.25, lean=-90))
    model.include(gauge(0.22), placed(-1.15, 1.25, 0.4, lean=-30))
    return Piece(model, [block(2.9, 1.9, 1.3)])


def conveyor() -> Piece:
    """Runs along X, one module long."""
    model = Model()
    model.add(box(3.6, 0.34, 1.0, 0).at(0, 0.72, 0), COAL)
    model.add(cylinder(0.2, 1.0, 8, bevel=0).turn(x=90).at(1.8, 0.72, 0).paired(), IRON)
    for step in range(12):
        slat = paver(rectangle(-1.65 + step * 0.3, 0, 0.27, 0.98), 0.89, 0.93, 0.025)
        model.add(slat, IRON, shade=(0.2, 0.45 + step % 2 * 0.15))
    model.add(box(MODULE, 0.26, 0.13).at(0, 0.85, 0.57).around(2), BRASS, shade=(0.1, 0.75))
    model.add(
        join(front_stud(x * 0.6, 0.85, 0.635, 0.06) for x in range(-3, 4)).around(2), DARK_IRON
    )
    leg = tapered_box((0.4, 0.26), (0.2, 0.14), 0.74).on(1.45, 0, 0.54)
    model.add(leg.paired().around(2), DARK_IRON, shade=(0.2, 1))
    model.add(box(0.8, 0.55, 1.1).on(0, 0, 0), PATINA)
    model.add(cog(0.36, 0.08, 8).at(0, 0.4, 0.68).around(2), COPPER)
    ingot = tapered_box((0.34, 0.66), (0.24, 0.54), 0.17)
    for x, turn, metal, tone in (
        (-1.3, 6, MOLTEN, 0.9),
        (-0.45, -10, MOLTEN, 0.35),
        (0.5, 14, COPPER, 1),
        (1.3, -4, BRASS, 1),
    ):
        model.add(ingot.turn(y=turn).on(x, 0.93, 0), metal, shade=(tone - 0.5, tone))
    return Piece(model, [block(MODULE, 1.1, 1.3)])


def lamp_post() -> Piece:
    model = Model()
    model.add(
        lathe(
            [(0.36, 0), (0.36, 0.14), (0.22, 0.26), (0.17, 0.75), (0.09, 0.85), (0.075, 2.85)], 8
        ),
        IRON,
    )
    model.add(band(0.17, 0.72, 0.1, 8) + band(0.08, 1.9, 0.1, 8), BRASS)
    model.add(sphere(0.11, 6, 4).at(0, 2.9, 0), BRASS)
    neck = [(0, 2.45, 0), (0, 2.85, 0.2), (0, 3.02, 0.45), (0, 2.96, 0.68), (0, 2.75, 0.72)]
    model.add(tube(neck, 0.045, 5), BRASS)
    lamp = Model()
    lamp.add(lathe([(0.2, 0.2), (0.16, 0.3), (0.06, 0.38)], 6), BRASS)
    lamp.add(lathe([(0.15, -0.25), (0.27, -0.02), (0.19, 0.2)], 6), LAMP, shade=(1, 0))
    cage = tube([(0, -0.26, 0.15), (0, -0.02, 0.275), (0, 0.21, 0.19)], 0.018, 3)
    lamp.add(cage.turn(y=30).around(6), DARK_IRON)
    lamp.add(lathe([(0, -0.38), (0.17, -0.25)], 6), BRASS)
    model.include(lamp, placed(0, 2.4, 0.72))
    # The light hangs clear of the lamp, which would otherwise shadow it.
    return Piece(model, [post(0.28, 2.9)], [Light((0, 1.85, 0.8), (255, 196, 120), 7.5, 3.0)])


PIECES = (boiler, gear_large, pipes, conveyor, lamp_post)
