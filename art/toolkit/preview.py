"""Renders exported models for a quick look, without starting the game.

From `art/`: `python -m toolkit.preview sheet.png ../data/art/props/*.glb`
With `--clips windup,attack`, it draws a strip of frames for each clip of each figure.
"""

import argparse
import logging
import math
import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import bpy
from PIL import Image, ImageDraw

from figures.strips import strips
from toolkit.geometry import Vec3
from toolkit.glb import Glb
from toolkit.scene import reset_scene, to_blender


def _shade_like_engine(material: Any) -> None:
    """The engine multiplies emission by the base colour."""
    tree = material.node_tree
    inputs = tree.nodes["Principled BSDF"].inputs
    inputs["Specular IOR Level"].default_value = 0.1
    if inputs["Emission Color"].is_linked:
        mask = inputs["Emission Color"].links[0].from_socket
        mask.node.image.colorspace_settings.name = "Non-Color"
        tree.links.new(mask, inputs["Emission Strength"])
        tree.links.new(inputs["Base Color"].links[0].from_socket, inputs["Emission Color"])
    material.cycles.emission_sampling = "NONE"


def load(path: Path) -> list[Any]:
    """Import a `.glb` into the scene and return its root objects."""
    logging.disable(logging.INFO)
    known = set(bpy.data.materials)
    bpy.ops.import_scene.gltf(filepath=str(path), disable_bone_shape=True)
    for material in set(bpy.data.materials) - known:
        _shade_like_engine(material)
    return [item for item in bpy.context.selected_objects if item.parent is None]


def _link(name: str, data: Any) -> Any:
    item = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(item)
    return item


@contextmanager
def _quiet() -> Iterator[None]:
    """Cycles prints its progress from C, past `sys.stdout`."""
    sys.stdout.flush()
    saved = os.dup(1)
    with Path(os.devnull).open("w") as null:
        os.dup2(null.fileno(), 1)
    try:
        yield
    finally:
        os.dup2(saved, 1)
        os.close(saved)


def render(
    target: Vec3,
    span: float,
    size: tuple[int, int],
    *,
    pitch: float = 35,
    yaw: float = 25,
    sun: float = 3.0,
    ambient: Vec3 = (0.3, 0.34, 0.44),
) -> Image.Image:
    """Picture `span` metres of the scene about `target`. Yaw 0 shows a model's front."""
    scene = bpy.context.scene
    camera = _link("camera", bpy.data.cameras.new("camera"))
    camera.data.type = "ORTHO"
    camera.data.ortho_scale = span
    camera.data.clip_end = 200
    down, about = math.radians(pitch), math.radians(yaw)
    back = (math.sin(about) * math.cos(down), math.sin(down), math.cos(about) * math.cos(down))
    camera.location = to_blender([c + 60 * b for c, b in zip(target, back, strict=True)])
    camera.rotation_euler = (math.pi / 2 - down, 0, about)
    light = _link("sun", bpy.data.lights.new("sun", "SUN"))
    light.data.energy = sun
    light.rotation_euler = (math.radians(42), 0, about - math.radians(50))
    scene.camera = camera
    scene.world.node_tree.nodes["Background"].inputs["Color"].default_value = (*ambient, 1)
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 6
    scene.cycles.max_bounces = 0
    scene.cycles.use_denoising = False
    scene.view_settings.view_transform = "Standard"
    scene.render.resolution_x, scene.render.resolution_y = size
    with tempfile.TemporaryDirectory() as folder, _quiet():
        scene.render.filepath = str(Path(folder) / "view.png")
        bpy.ops.render.render(write_still=True)
        picture = Image.open(scene.render.filepath).convert("RGB")
    bpy.data.batch_remove([camera, light])
    return picture


def contact_sheet(
    paths: Sequence[Path], cell: int = 220, pitch: float = 35, yaw: float = 25
) -> Image.Image:
    """One labelled view of each file, framed to fit."""
    columns = min(len(paths), 6)
    sheet = Image.new("RGB", (columns * cell, math.ceil(len(paths) / columns) * cell))
    for index, path in enumerate(paths):
        reset_scene()
        load(path)
        points = Glb.parse(path.read_bytes()).corners("POSITION").reshape(-1, 3)
        low, high = points.min(axis=0), points.max(axis=0)
        x, y, z = (low + high) / 2
        view = render((x, y, z), math.dist(low, high) * 0.95, (cell, cell), pitch=pitch, yaw=yaw)
        ImageDraw.Draw(view).text((4, 2), path.stem)
        sheet.paste(view, (index % columns * cell, index // columns * cell))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description="Render a contact sheet of .glb files.")
    parser.add_argument("output", type=Path)
    parser.add_argument("models", type=Path, nargs="+")
    parser.add_argument("--cell", type=int, default=220, help="pixels for each model")
    parser.add_argument("--pitch", type=float, default=35, help="degrees down")
    parser.add_argument("--yaw", type=float, default=25, help="degrees from the front")
    parser.add_argument("--clips", help="names of figures' clips, with commas between")
    parser.add_argument("--frames", type=int, default=9, help="how many in a strip")
    args = parser.parse_args()
    view = args.cell, args.pitch, args.yaw
    if args.clips:
        strips(args.models, args.clips.split(","), args.frames, *view).save(args.output)
    else:
        contact_sheet(args.models, *view).save(args.output)


if __name__ == "__main__":
    main()
