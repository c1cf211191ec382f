"""Models and posed figures as bare coloured triangles, for `lens` to draw."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import bpy  # noqa: F401  (mathutils cannot be imported until bpy has been)
import numpy as np
from mathutils import Vector
from mathutils.geometry import tessellate_polygon

from figures.pose import Pose
from figures.rig import Figure, solve
from images.raster import Field
from toolkit.geometry import Shape, Vec3
from toolkit.model import Model, Part


@dataclass(frozen=True, eq=False)
class Mesh:
    """Corners and their sRGB colours are indexed [triangle, corner, axis or channel]."""

    corners: Field
    colours: Field
    glow: Field

    def placed(self, at: Vec3, yaw: float = 0, size: float = 1) -> "Mesh":
        moved = Shape(self.corners.reshape(-1, 3), ()).scale(size).turn(y=yaw).at(*at)
        return replace(self, corners=moved.points.reshape(-1, 3, 3))

    def normals(self) -> Field:
        first, second, third = self.corners.transpose(1, 0, 2)
        normals = np.cross(second - first, third - first)
        return np.asarray(normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12))


def merged(meshes: Iterable[Mesh]) -> Mesh:
    fields = zip(*((mesh.corners, mesh.colours, mesh.glow) for mesh in meshes), strict=True)
    return Mesh(*(np.concatenate(field) for field in fields))


def _triangles(shape: Shape) -> list[list[int]]:
    triangles = []
    for face in shape.faces:
        if len(face) <= 4:
            triangles += [[face[0], face[i], face[i + 1]] for i in range(1, len(face) - 1)]
        else:
            outline = [Vector(shape.points[index]) for index in face]
            triangles += [[face[i] for i in sorted(cut)] for cut in tessellate_polygon([outline])]
    return triangles


def _part_mesh(part: Part, points: Field) -> Mesh:
    triangles = np.array(_triangles(part.shape))
    shades = part.shades[:, None]
    colours = (shades * part.swatch.top + (1 - shades) * part.swatch.bottom) / 255
    return Mesh(points[triangles], colours[triangles], np.full(len(triangles), part.swatch.glow))


def mesh_of(model: Model) -> Mesh:
    return merged(_part_mesh(part, part.shape.points) for part in model.parts)


def posed(figure: Figure, pose: Pose, held: dict[str, Model] | None = None) -> Mesh:
    """A figure in one pose, with the gear in `held` on the bones that it names."""
    frames: dict[str, Field] = {}
    for name, local in solve(figure, pose).items():
        parent = figure.bones[name].parent
        frames[name] = (frames[parent] if parent else np.identity(4)) @ np.array(local)

    def carried(offsets: Field, bone: str) -> Field:
        return np.asarray(offsets @ frames[bone][:3, :3].T + frames[bone][:3, 3])

    def skinned(part: Part) -> Field:
        assert part.bone is not None
        points = part.shape.points
        stops = figure.drapes.get(part.bone, ((0, part.bone),))
        heights = [height for height, _ in stops]
        total = np.zeros_like(points)
        for index, (_, bone) in enumerate(stops):
            shares = np.interp(points[:, 1], heights, np.identity(len(stops))[index])
            total += shares[:, None] * carried(points - figure.bones[bone].at, bone)
        return total

    meshes = [_part_mesh(part, skinned(part)) for part in figure.model.parts]
    for bone, gear in (held or {}).items():
        meshes += [_part_mesh(part, carried(part.shape.points, bone)) for part in gear.parts]
    return merged(meshes)
