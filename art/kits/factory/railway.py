"""The ore line's track, which runs along Z and is flat enough to fight on, and its fittings."""

import random

from kits.factory.colours import (
    BRASS,
    DARK_IRON,
    DIAL,
    INLAY,
    LAMP,
    PATINA,
    RUST,
    SLEEPER,
    STEEL,
    TIMBER,
)
from kits.factory.parts import pipe
from kits.forms import band, beam, cog, paver, polar, rectangle
from kits.modular import sloped
from kits.piece import MODULE, Light, Piece, block, post
from toolkit.geometry import Vec3, join
from toolkit.model import Model
from toolkit.shapes import box, cylinder, extrude, lathe, sphere, tapered_box

GAUGE = 0.7
_BEND = 4.0


def _track(sleepers: int, lengths: int) -> Model:
    model, rng = Model(), random.Random(sleepers)
    pitch = MODULE / sleepers
    for step in range(sleepers):
        z = (step + 0.5) * pitch - 2
        sleeper = paver(rectangle(rng.uniform(-0.06, 0.06), z, 2.2, pitch * 0.48), 0, 0.018, 0.02)
        model.add(sleeper, SLEEPER, shade=(0.1, rng.uniform(0.5, 0.95)))
        model.add(
            paver(rectangle(GAUGE, z, 0.34, pitch * 0.3), 0.018, 0.026, 0.01).paired(), DARK_IRON
        )
    length = MODULE / lengths
    for step in range(lengths):
        rail = paver(
            rectangle(GAUGE, (step + 0.5) * length - 2, 0.15, length + 0.04), 0, 0.04, 0.02
        )
        model.add(rail.paired(), STEEL, shade=(0, 0.85))
    return model


def rail() -> Piece:
    return Piece(_track(6, 1))


def rail_short() -> Piece:
    """2 m long."""
    model = Model()
    model.include(_track(3, 1), lambda shape: shape.scale(1, 1, 0.5))
    return Piece(model)


def _bent(x: float, y: float, z: float) -> Vec3:
    across, along = polar(_BEND - x, 270 + (z + 2) * 90 / MODULE)
    return across + _BEND, y, along - _BEND


def rail_bend() -> Piece:
    """A quarter turn from (0, -4) to (4, 0). Its origin is where the two straights would meet."""
    model = Model()
    model.include(_track(9, 9), lambda shape: shape.warp(_bent))
    return Piece(model)


def rail_ramp() -> Piece:
    model = Model()
    model.include(_track(6, 1), lambda shape: shape.warp(sloped))
    return Piece(model)


def buffer_stop() -> Piece:
    model = Model()
    frame = beam((GAUGE, 0, -0.6), (GAUGE, 0.95, 0.3), 0.18, 0.18) + box(0.18, 1.0, 0.18).on(
        GAUGE, 0, 0.3
    )
    model.add(frame.paired(), RUST, shade=(0.2, 0.9))
    for step in range(5):
        model.add(
            box(0.44, 0.36, 0.26, 0).at(step * 0.44 - 0.88, 0.9, 0.45),
            DARK_IRON if step % 2 else BRASS,
            shade=(0.4, 0.8),
        )
    model.add(cylinder(0.13, 0.24, 6).at(0, 1.2, 0.45), LAMP)
    return Piece(model, [block(2.2, 1.1, 1.2)])


def points_lever() -> Piece:
    model = Model()
    model.add(paver(rectangle(0, 0, 1.7, 1.1), 0, 0.04, 0.04), INLAY, shade=(0.1, 0.6))
    model.add(box(1.1, 0.2, 0.6).on(0, 0, 0), DARK_IRON)
    model.add(cog(0.5, 0.08, 12).at(0, 0.2, 0.16).around(2), BRASS, shade=(0, 1))
    model.add(beam((0, 0.2, 0), (0.6, 1.6, 0), 0.12, 0.12), STEEL, shade=(0.3, 1))
    model.add(cylinder(0.24, 0.2, 8).turn(x=90).at(0.33, 0.97, 0), PATINA)
    model.add(sphere(0.17, 8, 4).at(0.62, 1.65, 0), LAMP)
    return Piece(model)


def _signal(arm: float) -> Model:
    model = Model()
    model.add(box(0.6, 0.6, 0.6).on(0, -0.3, 0), DARK_IRON)
    model.add(tapered_box((0.26, 0.26), (0.16, 0.16), 3.2).on(0, 0.3, 0), DIAL, shade=(0, 0.3))
    model.add(join(box(0.28, 0.4, 0.28, 0).at(0, y, 0) for y in (0.8, 1.6)), DARK_IRON)
    blade = extrude([(0, -0.14), (1.5, -0.2), (1.3, 0), (1.5, 0.2), (0, 0.14)], 0.1, 0)
    model.add(blade.turn(z=arm).at(0, 3.0, 0.16), BRASS, shade=(0.6, 1))
    model.add(box(0.18, 0.37, 0.13, 0).at(1.0, 0, 0).turn(z=arm).at(0, 3.0, 0.16), DARK_IRON)
    model.add(lathe([(0.16, 3.5), (0.26, 3.7), (0.18, 3.92)], 6), LAMP)
    model.add(lathe([(0.2, 3.92), (0, 4.15)], 6), DARK_IRON)
    return model


def signal() -> Piece:
    return Piece(_signal(0), lights=[Light((0, 2.6, 0.9), (255, 170, 80), 8.0, 4.0)])


def signal_clear() -> Piece:
    return Piece(_signal(55), lights=[Light((0, 2.6, 0.9), (255, 220, 160), 8.0, 4.0)])


def water_tower() -> Piece:
    model = Model()
    model.add(
        beam((1.3, -0.3, 1.3), (1.0, 2.4, 1.0), 0.26, 0.26).around(4), SLEEPER, shade=(0.2, 1)
    )
    model.add(
        beam((1.22, 0.2, 1.22), (-1.02, 2.1, 1.02), 0.12, 0.12, 0).paired().around(4),
        TIMBER,
        shade=(0, 0.6),
    )
    model.add(cylinder(1.75, 0.18, 12).on(0, 2.3, 0), DARK_IRON)
    model.add(cylinder(1.5, 1.7, 12, bevel=0).on(0, 2.45, 0), RUST, shade=(0.2, 1))
    model.add(band(1.5, 2.8, 0.14) + band(1.5, 3.7, 0.14), DARK_IRON)
    model.add(
        lathe([(1.7, 4.1), (1.7, 4.18), (0.3, 4.85), (0.2, 5.1), (0, 5.2)], 12),
        PATINA,
        shade=(0.2, 0.9),
    )
    pipe(model, [(0, 3.0, 1.4), (0, 3.0, 2.7), (0, 2.3, 2.7)], 0.16)
    return Piece(model, [post(1.7, 4.0)])


PIECES = (
    rail,
    rail_short,
    rail_bend,
    rail_ramp,
    buffer_stop,
    points_lever,
    signal,
    signal_clear,
    water_tower,
)
