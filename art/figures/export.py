"""Skins a figure to its armature and writes it to `data/art/figures`."""

import math
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from figures.acting import STEPS
from figures.playback import Playback
from figures.rig import Figure
from figures.skin import Skin
from figures.tracks import animated
from toolkit.export import export_scene
from toolkit.files import write_asset
from toolkit.glb import Glb
from toolkit.model import Model
from toolkit.palette import Palette
from toolkit.scene import reset_scene, to_blender, to_object

# Every node of a rig costs time on every tick.
_MAX_BONES = 16
# Metres.
_MAX_SINK = 0.04
# Degrees. A five-sided limb is round, and a four-sided crystal is not.
_CREASE = 78
# Two directions that no modelled face lies along, so that every face's UVs have an area.
_SLANTS = np.array([(0.8713, 0.1931, 0.4507), (-0.2239, 0.9127, 0.3413)])


def _armature(figure: Figure) -> Any:
    armature = bpy.data.objects.new("rig", bpy.data.armatures.new("rig"))
    bpy.context.scene.collection.objects.link(armature)
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    edit_bones = armature.data.edit_bones
    for name, bone in figure.bones.items():
        x, y, z = (figure.size * value for value in bone.at)
        edit_bone = edit_bones.new(name)
        # An upright bone exports with no rotation, which the solver relies on.
        edit_bone.head, edit_bone.tail = to_blender((x, y, z)), to_blender((x, y + 0.1, z))
        edit_bone.parent = edit_bones[bone.parent] if bone.parent else None
    bpy.ops.object.mode_set(mode="OBJECT")
    return armature


def _weigh(figure: Figure, model: Model, mesh: Any) -> None:
    mesh.vertex_groups.clear()
    for bone, weights in zip(figure.bones, Skin.of(figure, model).weights.T, strict=True):
        group = mesh.vertex_groups.new(name=bone)
        for index in np.flatnonzero(weights > 1e-3):
            group.add([int(index)], float(weights[index]), "REPLACE")


def _smooth(figure: Figure, mesh: Any) -> None:
    """Broad faces weigh most in a normal, so a plate stays flat and only its chamfer rounds."""
    polygons = mesh.data.polygons
    smooth = [polygon.use_smooth or not figure.keeps_facets for polygon in polygons]
    mesh.data.attributes.remove(mesh.data.attributes["sharp_edge"])
    mesh.data.set_sharp_from_angle(angle=math.radians(_CREASE))
    polygons.foreach_set("use_smooth", smooth)
    mesh.modifiers.new("normals", "WEIGHTED_NORMAL").keep_sharp = True


def _share_uvs(model: Model, palette: Palette, mesh: Any) -> None:
    """One UV for each point, so that smooth faces share vertices, and a crowd has fewer to skin."""
    uvs = []
    for part in model.parts:
        slanted = part.shape.points @ _SLANTS.T
        slanted = 2 * (slanted - slanted.min(axis=0)) / (np.ptp(slanted, axis=0) + 1e-9) - 1
        for (across, up), shade in zip(slanted, part.shades, strict=True):
            uvs.append(palette.uv(part.swatch, across, shade + 0.02 * up))
    corners = [loop.vertex_index for loop in mesh.data.loops]
    mesh.data.uv_layers[0].data.foreach_set("uv", np.array(uvs)[corners].ravel())


def _sunk(playback: Playback) -> list[str]:
    """Looks between the keys too, where a fast swing cuts its corner."""
    faults = []
    for clip in playback.clips:
        phases = np.linspace(0, 1, 2 * STEPS + 1)
        heights = np.array([playback.heights(clip, float(at)) for at in phases])
        when, vertex = np.unravel_index(heights.argmin(), heights.shape)
        if (depth := -heights[when, vertex]) > _MAX_SINK:
            bone = playback.bones[playback.weights[vertex].argmax()]
            faults.append(f"{bone} by {depth:.2f} m, {phases[when]:.0%} through {clip}")
    return faults


def skinned(figure: Figure, models: Mapping[str, Model]) -> Glb:
    """A mesh for each model, with one material, on the figure's bones and without its clips."""
    reset_scene()
    swatches = (part.swatch for model in models.values() for part in model.parts)
    palette = figure.palette or Palette(swatches)
    meshes = [to_object(model, name, palette) for name, model in models.items()]
    armature = _armature(figure)
    for model, mesh in zip(models.values(), meshes, strict=True):
        mesh.data.transform(Matrix.Scale(figure.size, 4))
        mesh.data.materials[0] = meshes[0].data.materials[0]
        _weigh(figure, model, mesh)
        _smooth(figure, mesh)
        _share_uvs(model, palette, mesh)
        mesh.parent = armature
        mesh.modifiers.new("skin", "ARMATURE").object = armature
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / f"{next(iter(models))}.glb")
        still = export_scene(path, meshes=len(meshes), export_animations=False, export_apply=True)
        return Glb.parse(still.read_bytes())


def save_figure(figure: Figure) -> Path:
    if len(figure.bones) > _MAX_BONES:
        raise ValueError(f"{figure.name} has {len(figure.bones)} bones; the most is {_MAX_BONES}")
    glb = skinned(figure, figure.meshes or {figure.name: figure.model})
    if len(glb.corners("POSITION")) >= figure.max_triangles:
        raise ValueError(f"{figure.name} must have under {figure.max_triangles} triangles")
    content = animated(glb, figure)
    if sunk := _sunk(Playback(Glb.parse(content))):
        raise ValueError(f"{figure.name} sinks into the floor: {'; '.join(sunk)}")
    return write_asset(f"figures/{figure.name}.glb", content)
