"""What every Factory trial uses: its altar and its gate."""

from kits.factory.colours import BRASS, COPPER, DARK_IRON, IRON, LAMP, MOLTEN, SPARKS, STEEL
from kits.factory.parts import gauge
from kits.forms import band, beam, cog, front_stud, placed, plaque
from kits.piece import MODULE, Haze, Piece, block
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, lathe, tapered_box, tube


def altar() -> Piece:
    """A clocking-in stand, with a live coal held above it. It reads the same from either side."""
    model = Model()
    model.add(cog(0.92, 0.14, 12).turn(x=90).on(0, 0, 0), BRASS, shade=(0.1, 0.7))
    model.add(cylinder(0.62, 0.14, 8).on(0, 0.14, 0), DARK_IRON)
    model.add(cylinder(0.5, 0.6, 8, top=0.42, bevel=0).on(0, 0.26, 0), STEEL, shade=(0, 0.7))
    for side in (1, -1):
        model.include(gauge(0.3), placed(0, 0.6, side * 0.5, turn=90 - side * 90, lean=-25))
    model.add(lathe([(0.4, 0.82), (0.56, 0.92), (0.56, 1.0), (0.42, 1.0)], 8, caps=False), BRASS)
    model.add(lathe([(0.42, 1.0), (0, 0.92)], 8, caps=False), DARK_IRON)
    tong = [(0, 0.14, 0.68), (0, 0.7, 0.66), (0, 1.15, 0.66), (0, 1.42, 0.38)]
    model.add(tube(tong, [0.12, 0.09, 0.1, 0.03], 4).turn(y=45).around(4), COPPER, shade=(0.3, 1))
    model.add(lathe([(0, 1.0), (0.25, 1.22), (0.25, 1.36), (0, 1.68)], 6), MOLTEN, shade=(0.2, 1))
    return Piece(model, hazes=[Haze("Embers", (0, 1.3, 0), 0.6, SPARKS)])


def gate() -> Piece:
    model = Model()
    for y in (0.15, 1.85):
        model.add(box(MODULE, 0.26, 0.3, 0.04).at(0, y, 0), IRON, shade=(0.3, 0.9))
    for step in range(9):
        x = step * 0.44 - 1.76
        model.add(box(0.12, 1.9, 0.12, 0).on(x, 0.1, 0), DARK_IRON, shade=(0.4, 1))
        model.add(cone(0.12, 0.26, 4).on(x, 1.96, 0), BRASS)
    model.add(box(MODULE, 0.44, 0.2, 0).at(0, 1.0, 0), DARK_IRON, shade=(0.3, 0.6))
    stripes = join(beam((x, 0.84, 0), (x + 0.26, 1.16, 0), 0.24, 0.18, 0) for x in (0.7, 1.15, 1.6))
    model.add(stripes.paired(), BRASS, shade=(0.5, 0.9))
    model.add(cog(0.62, 0.32, 10).at(0, 1.0, 0), COPPER, shade=(0.3, 1))
    model.add(cylinder(0.22, 0.42, 8).turn(x=90).at(0, 1.0, 0), LAMP)
    return Piece(model)


def gate_post() -> Piece:
    model = Model()
    model.add(box(1.0, 0.7, 1.0, 0.06).on(0, -0.3, 0), DARK_IRON, shade=(0.2, 1))
    model.add(tapered_box((0.78, 0.78), (0.64, 0.64), 2.0).on(0, 0.4, 0), IRON, shade=(0.1, 0.8))
    model.add(plaque(0, 1.3, 0.2, 1.2, 0.04).at(0, 0, 0.35).around(4), DARK_IRON)
    model.add(front_stud(0.24, 0.6, 0.38).paired().around(4), BRASS)
    model.add(box(0.86, 0.16, 0.86).on(0, 2.3, 0), BRASS, shade=(0.2, 0.8))
    model.add(lathe([(0.2, 2.46), (0.3, 2.68), (0.2, 2.9)], 6), LAMP)
    model.add(band(0.2, 2.9, 0.06, 6) + cone(0.22, 0.2, 6).on(0, 2.9, 0), DARK_IRON)
    return Piece(model, [block(0.9, 2.6, 0.9)])


PIECES = (altar, gate, gate_post)
