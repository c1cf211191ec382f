"""Exports to `.glb`, refusing a file that the engine would show wrongly."""

import logging
import tempfile
from pathlib import Path

import bpy

from toolkit.files import write_asset
from toolkit.glb import Glb
from toolkit.model import Model
from toolkit.scene import reset_scene, to_object

# Blender has no setting for this. The two are the same length, so no offset in the file moves.
_MIPMAP_FILTER = b'"minFilter":9987'
_LINEAR_FILTER = b'"minFilter":9729'


def export_scene(
    path: str, *, mipmaps: bool = False, meshes: int = 1, added: bool = False, **options: object
) -> Path:
    """Write the whole Blender scene to `data/art/<path>`; `options` go to the glTF exporter.

    A palette must go without mipmaps, which would mix neighbouring swatches on small parts.
    """
    # The exporter resets its log level on every call, and warns wrongly about cutouts.
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder) / "model.glb"
        settings = {"export_format": "GLB", "export_tangents": True, "export_yup": True, **options}
        bpy.ops.export_scene.gltf(filepath=str(scratch), **settings)
        content = scratch.read_bytes()
    if not mipmaps:
        content = content.replace(_MIPMAP_FILTER, _LINEAR_FILTER)
    glb = Glb.parse(content)
    if faults := glb.faults(meshes):
        raise ValueError(f"{path}: {'; '.join(faults)}")
    print(f"{path}: {len(glb.corners('POSITION'))} triangles, {len(content) // 1024} KB")
    return write_asset(path, content, added=added)


def save_model(model: Model, path: str, *, added: bool = False) -> Path:
    """Write a model that has no rig to `data/art/<path>`, or to `data/added/<path>`."""
    reset_scene()
    to_object(model, Path(path).stem)
    return export_scene(path, added=added, export_animations=False)
