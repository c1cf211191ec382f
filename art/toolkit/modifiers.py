"""The operations on a `Shape` that borrow Blender's mesh editor."""

import math
from collections.abc import Iterable
from typing import Any

import bpy  # noqa: F401  (bmesh cannot be imported until bpy has been)

# isort: split
import bmesh

from toolkit.geometry import Shape, Vec3


def _to_bmesh(shape: Shape) -> Any:
    mesh = bmesh.new()
    vertices = [mesh.verts.new(point) for point in shape.points]
    for face in shape.faces:
        mesh.faces.new([vertices[index] for index in face])
    mesh.normal_update()
    return mesh


def _to_shape(mesh: Any) -> Shape:
    # Blender's element order can follow memory addresses; sorting keeps exports byte-identical.
    faces = [[tuple(round(c, 5) for c in v.co) for v in face.verts] for face in mesh.faces]
    mesh.free()
    points = sorted({point for face in faces for point in face})
    number = {point: index for index, point in enumerate(points)}
    loops = [list(dict.fromkeys(number[point] for point in face)) for face in faces]
    starts = [(loop, loop.index(min(loop))) for loop in loops if len(loop) >= 3]
    return Shape.of(points, sorted(loop[start:] + loop[:start] for loop, start in starts))


def outward(shape: Shape) -> Shape:
    """A closed shape with every face turned to the outside."""
    mesh = _to_bmesh(shape)
    bmesh.ops.recalc_face_normals(mesh, faces=mesh.faces[:])
    return _to_shape(mesh)


def bevelled(shape: Shape, width: float, *, angle: float = 50, segments: int = 1) -> Shape:
    """Chamfer the edges that bend by more than `angle` degrees."""
    if width <= 0:
        return shape
    mesh = _to_bmesh(shape)
    edges = [edge for edge in mesh.edges if edge.calc_face_angle(0) > math.radians(angle)]
    bmesh.ops.bevel(
        mesh,
        geom=edges,
        offset=width,
        segments=segments,
        profile=0.5,
        affect="EDGES",
        clamp_overlap=True,
    )
    return _to_shape(mesh)


def hull(points: Iterable[Vec3]) -> Shape:
    """The convex hull of some points."""
    mesh = _to_bmesh(Shape.of(points, []))
    bmesh.ops.convex_hull(mesh, input=mesh.verts[:])
    bmesh.ops.recalc_face_normals(mesh, faces=mesh.faces[:])
    return _to_shape(mesh)
