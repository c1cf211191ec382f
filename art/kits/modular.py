"""The measures that every kit's grid pieces share, so that the editor can paint with any kit."""

from kits.forms import placed
from kits.piece import MODULE, Light, Piece, block
from toolkit.geometry import Vec3
from toolkit.model import Model

RISE = 1.5
HALF = MODULE / 2
# Even for a low wall: any less, and its top would be one step from a terrace beside it.
BLOCKING = 2.4
BLOCK = [block(MODULE, RISE, MODULE)]
# For a fence that stands just outside a floor, toward +Z. The game widens anything thinner.
OUTSIDE = [block(MODULE, BLOCKING, 0.75, z=0.375)]
STEPS = [block(MODULE, RISE * (step + 0.5) / 8, 0.5, z=step * 0.5 - 1.75) for step in range(8)]


def sloped(x: float, y: float, z: float) -> Vec3:
    """Lays a point of a level tile on a ramp."""
    return x, y + RISE * (z + HALF) / MODULE, z


def as_wall(model: Model, *lights: Light) -> Piece:
    return Piece(model, [block(MODULE, BLOCKING, 1.0)], lights)


def as_post(model: Model) -> Piece:
    return Piece(model, [block(1.2, BLOCKING, 1.2)])


def face_out(model: Model, face: Model, reach: float, *turns: float) -> None:
    """Adds what stands out of the plane Z = 0, `reach` from the origin, at each bearing."""
    moved = Model()
    moved.include(face, lambda shape: shape.at(0, 0, reach))
    for turn in turns:
        model.include(moved, placed(0, 0, 0, turn=turn))


def under_slope(model: Model, face: Model) -> None:
    """Adds a terrace's side to a ramp: whole at its back, and squeezed to a wedge on each hand."""
    face_out(model, face, HALF - 0.06, 0)
    flanks = Model()
    face_out(flanks, face, HALF - 0.06, 90, 270)
    model.include(
        flanks, lambda shape: shape.warp(lambda x, y, z: (x, y * (z + 2.2) / 4.3 - 0.04, z))
    )


def half_turned(model: Model) -> Model:
    turned = Model()
    turned.include(model, placed(0, 0, 0, turn=180))
    return turned
