"""Turns a `Model` into a Blender object, ready to be rigged or exported."""

import math
from collections.abc import Sequence
from typing import Any

import bpy
import numpy as np

# isort: split
import bmesh  # Only importable after bpy.

from toolkit.geometry import Face, Vec2, Vec3
from toolkit.model import Model, Part
from toolkit.palette import Palette

_SHARP_ANGLE = math.radians(55)
_ROUGHNESS = 0.9


def to_blender(point: Sequence[float]) -> Vec3:
    """Engine coordinates (Y up, facing +Z) as Blender's (Z up, facing -Y)."""
    return point[0], -point[2], point[1]


def reset_scene() -> None:
    """Empty the scene, so that names and bytes do not depend on what was built before."""
    data = bpy.data
    groups = (data.objects, data.meshes, data.armatures, data.actions, data.materials, data.images)
    data.batch_remove([block for group in groups for block in group])


def _image_node(tree: Any, name: str, png: bytes) -> Any:
    image = bpy.data.images.new(name, 1, 1)
    image.pack(data=png, data_len=len(png))
    image.source = "FILE"
    node = tree.nodes.new("ShaderNodeTexImage")
    node.image = image
    node.extension = "EXTEND"
    return node


def textured_material(
    name: str, colour_png: bytes, glow_png: bytes | None = None, *, cutout: bool = False
) -> Any:
    """A matte material with embedded textures. `cutout` hides what is under half opaque."""
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.use_backface_culling = True
    tree = material.node_tree
    inputs = tree.nodes["Principled BSDF"].inputs
    inputs["Roughness"].default_value = _ROUGHNESS
    inputs["Metallic"].default_value = 0.0
    colour = _image_node(tree, "colour", colour_png)
    tree.links.new(colour.outputs["Color"], inputs["Base Color"])
    if cutout:
        threshold = tree.nodes.new("ShaderNodeMath")
        threshold.operation = "ROUND"
        tree.links.new(colour.outputs["Alpha"], threshold.inputs[0])
        tree.links.new(threshold.outputs[0], inputs["Alpha"])
    if glow_png is not None:
        glow = _image_node(tree, "glow", glow_png)
        tree.links.new(glow.outputs["Color"], inputs["Emission Color"])
        inputs["Emission Strength"].default_value = 1.0
    return material


def _face_uvs(part: Part, face: Face, palette: Palette) -> list[Vec2]:
    """Spread a face a little over its swatch: UVs with no area give no tangent, and no light."""
    corners = part.shape.points[list(face)]
    corners = corners - corners.mean(axis=0)
    corners /= max(float(np.linalg.norm(corners, axis=1).max()), 1e-9)
    shades = part.shades[list(face)]
    normal = part.shape.normal(face)
    # Spreading up the gradient adds to it, where another direction could cancel it.
    up = np.linalg.lstsq(corners, shades - shades.mean(), rcond=1e-4)[0]
    up -= normal * (up @ normal)
    if np.linalg.norm(up) < 1e-5:
        up = np.cross(normal, np.identity(3)[np.abs(normal).argmin()])
    up /= max(float(np.linalg.norm(up)), 1e-12)
    across = np.cross(up, normal)
    return [
        palette.uv(part.swatch, float(corner @ across), float(shade + 0.01 * (corner @ up)))
        for corner, shade in zip(corners, shades, strict=True)
    ]


def link_mesh(
    name: str, points: Sequence[Sequence[float]], faces: Sequence[Face], uvs: Sequence[Vec2]
) -> Any:
    """Add a flat-shaded mesh to the scene, with one UV for each corner of each face."""
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata([to_blender(point) for point in points], [], faces)
    mesh.uv_layers.new(name="UVMap").data.foreach_set("uv", [c for uv in uvs for c in uv])
    result = bpy.data.objects.new(name, mesh)
    bpy.context.scene.collection.objects.link(result)
    return result


def _triangulate(mesh: Any) -> None:
    # Blender makes no tangents for a mesh that has a face of five or more corners.
    editable = bmesh.new()
    editable.from_mesh(mesh)
    bmesh.ops.triangulate(editable, faces=[f for f in editable.faces if len(f.verts) > 4])
    editable.to_mesh(mesh)
    editable.free()


def to_object(model: Model, name: str, palette: Palette | None = None) -> Any:
    """Add the model to the scene as one object, with a vertex group for each bone it names."""
    palette = palette or Palette(part.swatch for part in model.parts)
    points: list[Sequence[float]] = []
    faces: list[Face] = []
    uvs: list[Vec2] = []
    smooth: list[bool] = []
    bones: dict[str, list[int]] = {}
    for part in model.parts:
        first = len(points)
        points.extend(part.shape.points.tolist())
        for face in part.shape.faces:
            faces.append(tuple(first + index for index in face))
            uvs.extend(_face_uvs(part, face, palette))
            smooth.append(part.smooth)
        if part.bone is not None:
            bones.setdefault(part.bone, []).extend(range(first, len(points)))

    result = link_mesh(name, points, faces, uvs)
    result.data.set_sharp_from_angle(angle=_SHARP_ANGLE)
    result.data.polygons.foreach_set("use_smooth", smooth)
    _triangulate(result.data)
    for bone, indices in bones.items():
        result.vertex_groups.new(name=bone).add(indices, 1.0, "REPLACE")
    glow = palette.glow_png() if palette.glows else None
    result.data.materials.append(textured_material(name, palette.colour_png(), glow))
    return result
