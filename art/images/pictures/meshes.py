"""Models and posed figures as bare coloured triangles, for `lens` to draw."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import bpy  # noqa: F401  (mathutils cannot be imported until bpy has been)
import numpy as np
from mathutils import Vector
from mathutils.geometry import tessellate_polygon

from figures.pose import Pose
from figures.rig import Figure, placed
from figures.skin import Skin
from images.raster import Field
from toolkit.geometry import Shape, Vec3
from toolkit.model import Model, Part

# The cosine of the sharpest edge that is shaded as round.
_CREASE = 0.3


@dataclass(frozen=True, eq=False)
class Mesh:
    """Corners, sRGB colours and `rounded` normals are indexed [triangle, corner, axis]."""

    corners: Field
    colours: Field
    glow: Field
    rounded: Field
    # From 0 for turf to 1 for plate.
    gloss: Field

    def placed(self, at: Vec3, yaw: float = 0, size: float = 1) -> "Mesh":
        moved = Shape(self.corners.reshape(-1, 3), ()).scale(size).turn(y=yaw).at(*at)
        turned = Shape(self.rounded.reshape(-1, 3), ()).turn(y=yaw)
        corners, rounded = (shape.points.reshape(-1, 3, 3) for shape in (moved, turned))
        return replace(self, corners=corners, rounded=rounded)

    def normals(self) -> Field:
        return unit(_areas(self.corners))


def unit(vectors: Field) -> Field:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-12))


def _areas(corners: Field) -> Field:
    first, second, third = corners.transpose(1, 0, 2)
    return np.asarray(np.cross(second - first, third - first))


def merged(meshes: Iterable[Mesh]) -> Mesh:
    fields = zip(*(vars(mesh).values() for mesh in meshes), strict=True)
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


def _part_mesh(part: Part, points: Field, is_smooth: bool) -> Mesh:
    triangles = np.array(_triangles(part.shape))
    shades = part.shades[:, None]
    colours = (shades * part.swatch.top + (1 - shades) * part.swatch.bottom) / 255
    areas = _areas(points[triangles])
    normals = np.repeat(areas[:, None], 3, axis=1)
    if is_smooth:
        touches = (triangles[:, :, None] == np.arange(len(points))).any(axis=1).T
        gentle = unit(areas) @ unit(areas).T > _CREASE
        normals = (touches[triangles] & gentle[:, None]) @ areas
    each = np.ones(len(triangles))
    glow, gloss = part.swatch.glow * each, is_smooth * each
    return Mesh(points[triangles], colours[triangles], glow, unit(normals), gloss)


def mesh_of(model: Model) -> Mesh:
    return merged(_part_mesh(part, part.shape.points, part.smooth) for part in model.parts)


def posed(figure: Figure, pose: Pose, held: dict[str, Model] | None = None) -> Mesh:
    """A figure in one pose, with the gear in `held` on the bones that it names."""
    frames = {name: np.array(frame) for name, frame in placed(figure, pose).items()}

    def carried(offsets: Field, bone: str) -> Field:
        return np.asarray(offsets @ frames[bone][:3, :3].T + frames[bone][:3, 3])

    skin, parts = Skin.of(figure), figure.model.parts
    moved = [carried(skin.points - bone.at, name) for name, bone in figure.bones.items()]
    points = np.einsum("pb,bpa->pa", skin.weights, np.array(moved))
    pieces = np.split(points, np.cumsum([len(part.shape.points) for part in parts])[:-1])
    meshes = [_part_mesh(part, piece, True) for part, piece in zip(parts, pieces, strict=True)]
    for bone, gear in (held or {}).items():
        meshes += [_part_mesh(p, carried(p.shape.points, bone), p.smooth) for p in gear.parts]
    return merged(meshes)
