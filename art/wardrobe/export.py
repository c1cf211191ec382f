"""Skins a piece to the hero's bones, and refuses one that the game could not merge with him."""

from pathlib import Path

from figures.export import skinned
from figures.rig import Figure
from figures.tracks import standing_like
from toolkit.files import DATA_ART, write_asset
from toolkit.glb import Glb
from toolkit.model import Model

# With two rings and the hero's own legs, the fullest outfit has under 9,000.
_MAX_TRIANGLES = {
    "helm": 1900,
    "body": 2800,
    "gloves": 1300,
    "boots": 1100,
    "amulet": 850,
    "ring": 410,
}


def shipped_hero() -> Glb:
    return Glb.parse((DATA_ART / "figures/hero.glb").read_bytes())


def save_piece(hero: Figure, slot: str, name: str, model: Model) -> Path:
    if slot == "ring" and {part.bone for part in model.parts} - {"arm_l", "forearm_l"}:
        raise ValueError(f"{name} must be on the left arm alone, for the game to mirror it")
    glb, wearer = skinned(hero, {name: model}), shipped_hero()
    if len(glb.triangles()) > _MAX_TRIANGLES[slot]:
        raise ValueError(f"{name} may have {_MAX_TRIANGLES[slot]} triangles")
    if any(glb.image(index) != wearer.image(index) for index in (0, 1)):
        raise ValueError("hero.glb has an older palette: make the `figures` first")
    return write_asset(f"gear/{name}.glb", standing_like(glb, wearer))
