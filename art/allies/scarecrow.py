"""The decoy, dressed in the hero's blue."""

from allies.colours import CLOTH, IRON, SACKING, SPIRIT, STRAW, WOOD
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, lathe, sphere, tapered_box, torus, tube


def scarecrow() -> Model:
    model = Model()
    model.add(box(0.1, 1.2, 0.1).on(0, 0, 0), WOOD)
    model.add(box(0.26, 0.08, 0.11).on(0.19, 0, 0).around(4).turn(y=45), WOOD)
    model.add(torus(0.36, 0.025, 12, 4).on(0, 0, 0), SPIRIT)
    model.add(box(1.3, 0.07, 0.07).at(0, 1.1, 0), WOOD)
    model.add(tapered_box((0.54, 0.36), (0.4, 0.26), 0.6).on(0, 0.6, 0), CLOTH)
    model.add(tube([(0.15, 1.1, 0), (0.56, 1.07, 0)], [0.1, 0.14], 6).paired(), CLOTH)
    model.add(box(0.51, 0.07, 0.35).at(0, 0.8, 0), WOOD)
    model.add(sphere(0.08, 4, 2).scale(1.2, 1.4, 1).at(0, 1.0, 0.16), SPIRIT)
    wisp = cone(0.06, 0.3, 4).at(0, 0.15, 0)
    tuft = join(wisp.turn(x=24, y=72 * step) for step in range(5))
    model.add(tuft.turn(z=-95).at(0.52, 1.07, 0).paired(), STRAW)
    model.add(tuft.turn(x=180).scale(1.2).at(0.13, 0.68, 0).paired(), STRAW)
    model.add(cylinder(0.14, 0.06, 8).at(0, 1.22, 0), STRAW)
    model.add(sphere(0.2, 8, 5).at(0, 1.38, 0.02), SACKING)
    model.add(sphere(0.05, 6, 3).at(0.08, 1.41, 0.185).paired(), SPIRIT)
    model.add(box(0.14, 0.025, 0.03, 0).at(0, 1.31, 0.195), IRON)
    # The hat is pushed back, so that the face shows from above.
    hat = lathe([(0.32, 0), (0.32, 0.025), (0.17, 0.06), (0.09, 0.22), (0, 0.32)], 8)
    for shape, colour in ((hat, WOOD), (cylinder(0.18, 0.06, 8).at(0, 0.085, 0), SPIRIT)):
        model.add(shape.turn(x=-22, z=6).at(0, 1.5, -0.03), colour)
    return model
