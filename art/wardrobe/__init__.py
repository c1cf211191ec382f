"""What the hero wears, skinned to his bones. A maker's name is its base's id."""

from figures import hero
from wardrobe import amulets, bodies, boots, gloves, helms, rings
from wardrobe.export import save_piece

SLOTS = {
    "helm": helms.PIECES,
    "body": bodies.PIECES,
    "gloves": gloves.PIECES,
    "boots": boots.PIECES,
    "amulet": amulets.PIECES,
    "ring": rings.PIECES,
}


def build() -> None:
    wearer = hero.figure()
    for slot, makers in SLOTS.items():
        for make in makers:
            save_piece(wearer, slot, make.__name__, make())
