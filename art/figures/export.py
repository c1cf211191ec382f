"""Skins a figure to its armature and writes it to `data/art/figures`."""

import tempfile
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from figures.rig import Figure
from figures.tracks import animated
from toolkit.export import export_scene
from toolkit.files import write_asset
from toolkit.glb import Glb
from toolkit.scene import reset_scene, to_blender, to_object

# Every node of a rig costs time on every tick.
_MAX_BONES = 16


def _armature(figure: Figure) -> Any:
    armature = bpy.data.objects.new("rig", bpy.data.armatures.new("rig"))
    bpy.context.scene.collection.objects.link(armature)
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    edit_bones = armature.data.edit_bones
    for name, bone in figure.bones.items():
        x, y, z = bone.at
        edit_bone = edit_bones.new(name)
        # An upright bone exports with no rotation, which the solver relies on.
        edit_bone.head, edit_bone.tail = to_blender((x, y, z)), to_blender((x, y + 0.1, z))
        edit_bone.parent = edit_bones[bone.parent] if bone.parent else None
    bpy.ops.object.mode_set(mode="OBJECT")
    return armature


def _drape(figure: Figure, mesh: Any) -> None:
    groups = mesh.vertex_groups
    for cloth, stops in figure.drapes.items():
        heights = [height for height, _ in stops]
        vertices = [v for v in mesh.data.vertices if v.groups[0].group == groups[cloth].index]
        for _, bone in stops:
            group = groups.get(bone) or groups.new(name=bone)
            shares = [float(name == bone) for _, name in stops]
            for vertex in vertices:
                group.add([vertex.index], float(np.interp(vertex.co.z, heights, shares)), "REPLACE")


def save_figure(figure: Figure) -> Path:
    if len(figure.bones) > _MAX_BONES:
        raise ValueError(f"{figure.name} has {len(figure.bones)} bones; the most is {_MAX_BONES}")
    reset_scene()
    mesh = to_object(figure.model, figure.name)
    _drape(figure, mesh)
    mesh.parent = _armature(figure)
    mesh.modifiers.new("skin", "ARMATURE").object = mesh.parent
    with tempfile.TemporaryDirectory() as folder:
        still = export_scene(str(Path(folder) / f"{figure.name}.glb"), export_animations=False)
        glb = Glb.parse(still.read_bytes())
    if len(glb.corners("POSITION")) >= figure.max_triangles:
        raise ValueError(f"{figure.name} must have under {figure.max_triangles} triangles")
    return write_asset(f"figures/{figure.name}.glb", animated(glb, figure))
