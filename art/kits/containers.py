"""The crate and the barrel, which each kit dresses in its own colours."""

from kits.forms import band, disc, front_stud, paver, plaque, rectangle
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import box, lathe


def crate(size: float, boards: Swatch, frame: Swatch, corners: Swatch) -> Model:
    unit = Model()
    unit.add(box(0.86, 0.9, 0.86, 0).on(0, 0, 0), frame, shade=(0, 0.1))
    for step, tone in enumerate((0.8, 1.0, 0.65)):
        offset = (step - 1) * 0.27
        side = plaque(0, 0.5 + offset, 0.84, 0.26, 0.025).at(0, 0, 0.43).around(4)
        unit.add(side, boards, shade=(0.25 + step * 0.22, 0.4 + step * 0.22))
        lid = paver(rectangle(offset, 0, 0.26, 0.84), 0.9, 0.94, 0.02)
        unit.add(lid, boards, shade=(tone - 0.2, tone))
    posts = box(0.14, 0.98, 0.14, 0).on(0.43, 0, 0.43)
    rails = join(box(0.74, 0.13, 0.12, 0).on(0, y, 0.43) for y in (0, 0.84))
    brace = plaque(0, 0, 1.04, 0.13, 0.03).turn(z=45).at(0, 0.49, 0.45)
    unit.add((posts + rails + brace).around(4), frame)
    unit.add(paver(rectangle(0.42, 0.42, 0.2, 0.2), 0.97, 1.0, 0.025).around(4), corners)
    unit.add(front_stud(0.43, 0.9, 0.5, 0.04).paired().around(4), corners)
    model = Model()
    model.include(unit, lambda shape: shape.scale(size))
    return model


def crate_stack(boards: Swatch, frame: Swatch, corners: Swatch) -> Model:
    """Three crates, 2.1 m by 1.2 m and 1.7 m high."""
    model = Model()
    model.include(crate(1.05, boards, frame, corners), lambda s: s.turn(y=5).at(-0.47, 0, 0))
    model.include(crate(0.8, boards, frame, corners), lambda s: s.turn(y=-14).at(0.58, 0, 0.08))
    model.include(crate(0.66, boards, frame, corners), lambda s: s.turn(y=32).at(-0.42, 1.02, 0))
    return model


def cask(staves: Swatch, hoops: Swatch, belly: float) -> Model:
    """A barrel 1.1 m high whose middle swells by `belly` metres."""
    end, waist = 0.46 - belly, 0.46
    outside = [(end, 0), (waist - belly * 0.2, 0.3), (waist, 0.55), (waist - belly * 0.2, 0.8)]
    body = lathe([*outside, (end, 1.1), (end - 0.06, 1.1), (end - 0.07, 1.02)], 12, caps=False)
    model = Model()
    for stave in range(12):
        strip = Shape(body.points, body.faces[stave::12])
        model.add(strip, staves, shade=(0.1, (1.0, 0.72, 0.86)[stave % 3]))
    model.add(disc(end - 0.05, 1.03), staves, shade=(0.55, 0.55))
    for y in (0.24, 0.86):
        model.add(band(waist - belly * 0.35, y, 0.1), hoops, shade=(0.4, 1))
    return model
