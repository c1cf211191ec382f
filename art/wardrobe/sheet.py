"""Pictures whole outfits in the hero's clips. Whatever is under the floor is magenta.

From `art/`: `python -m wardrobe.sheet sheet.png iron_helm,plate_cuirass,sword leather_cap`
"""

import argparse
import io
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from figures.playback import Playback
from figures.strips import raster
from gear import SHIELDS
from toolkit.files import DATA_ART
from toolkit.geometry import Points, Shape
from toolkit.glb import Glb
from wardrobe import SLOTS
from wardrobe.export import shipped_hero

_SLOT_OF = {make.__name__: slot for slot, makers in SLOTS.items() for make in makers}
_SUN = np.array([-0.4, 0.8, 0.45])
_FLOOR = (58, 58, 66)
# Metres across a cell.
_SPAN = 2.5


def _texels(glb: Glb, texture: dict[str, int] | None) -> Points:
    uvs = glb.attribute("TEXCOORD_0")
    if texture is None:
        return np.zeros((len(uvs), 3))
    png = glb.image(glb.document["textures"][texture["index"]]["source"])
    pixels = np.asarray(Image.open(io.BytesIO(png)).convert("RGB")) / 255
    size = np.array(pixels.shape[1::-1])
    x, y = np.clip(uvs * size, 0, size - 1).astype(int).T
    return np.asarray(pixels[y, x])


def _lit(glb: Glb, normals: Points, glow: float) -> Points:
    material = glb.document["materials"][0]
    paint = _texels(glb, material["pbrMetallicRoughness"]["baseColorTexture"])
    light = 0.25 + 0.8 * np.clip(normals @ _SUN, 0, 1)[:, None]
    emission = glow * _texels(glb, material.get("emissiveTexture"))
    return np.asarray(paint * (light + emission) ** 0.45)


def _posed(
    hero: Playback, outfit: Sequence[str], clip: str, phase: float
) -> Iterator[tuple[Glb, Points, Points]]:
    """Each mesh that is seen, with its points and normals."""
    document, hidden = hero.glb.document, {_SLOT_OF.get(name) for name in outfit}
    meshes = [mesh for mesh in document["meshes"] if mesh["name"] not in hidden]
    bare = Glb({**document, "meshes": meshes}, hero.glb.binary)
    yield bare, *hero.wearing(bare).skinned(clip, phase)
    for name in outfit:
        glb = Glb.parse((DATA_ART / f"gear/{name}.glb").read_bytes())
        if name in _SLOT_OF:
            yield glb, *hero.wearing(glb).skinned(clip, phase)
        else:
            is_shield = name in (make.__name__ for make in SHIELDS)
            socket = hero.bones.index("socket_offhand" if is_shield else "socket_weapon")
            frame = hero.frames(clip, phase)[socket]
            turn = frame[:3, :3].T
            yield (
                glb,
                glb.attribute("POSITION") @ turn + frame[:3, 3],
                glb.attribute("NORMAL") @ turn,
            )


def _cell(
    hero: Playback, outfit: Sequence[str], view: str, args: argparse.Namespace
) -> Image.Image:
    clip, phase, yaw = view.split(":")
    size, corners, colours = 2 * args.cell, [], []
    for glb, points, normals in _posed(hero, outfit, clip, float(phase)):
        seen = Shape(points, ()).at(0, -0.9, 0).turn(y=-float(yaw)).turn(x=args.pitch).points
        paints = _lit(glb, Shape(normals, ()).turn(y=-float(yaw)).points, args.glow)
        paints[points[:, 1] < -0.03] = (1, 0, 1)
        corners.append((seen * (1, -1, 1) * size / _SPAN + size / 2)[glb.triangles()])
        colours.append(paints[glb.triangles()])
    pixels = np.full((size, size, 3), _FLOOR, dtype=np.uint8)
    rows, columns, shaded = raster(np.vstack(corners), np.vstack(colours), size)
    pixels[rows, columns] = np.clip(255 * shaded, 0, 255)
    return Image.fromarray(pixels).reduce(2)


def main() -> None:
    parser = argparse.ArgumentParser(description="Render a row of views for each outfit.")
    parser.add_argument("output", type=Path)
    parser.add_argument("outfits", nargs="+", help="names in art/gear, with commas between")
    views = "idle:0:20,idle:0:160,move:0.25:-70,strike_1:0.4:120,dodge:0.25:70,death:1:0"
    parser.add_argument("--views", default=views, help="CLIP:PHASE:YAW, with commas between")
    parser.add_argument("--cell", type=int, default=260, help="pixels; the game gives about 110")
    parser.add_argument("--pitch", type=float, default=52, help="degrees down")
    parser.add_argument("--glow", type=float, default=1, help="0 is sealed, and 3 the last rank")
    args = parser.parse_args()
    hero, columns = Playback(shipped_hero()), args.views.split(",")
    sheet = Image.new("RGB", (len(columns) * args.cell, len(args.outfits) * args.cell))
    for row, outfit in enumerate(args.outfits):
        for column, view in enumerate(columns):
            cell = _cell(hero, [name for name in outfit.split(",") if name], view, args)
            sheet.paste(cell, (column * args.cell, row * args.cell))
        ImageDraw.Draw(sheet).text((4, row * args.cell + 2), outfit)
    sheet.save(args.output)


if __name__ == "__main__":
    main()
