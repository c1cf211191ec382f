"""What the hero holds. The grip is at the origin, a blade runs along +Y and its edge faces +Z.

Shields stand along +Y and face +Z. Everything is oversized, to read from a distant camera.
"""

from gear import blades, drops, drowned, hafted, ranged, remnants, shields
from toolkit.export import save_model

SHIELDS = (shields.shield, shields.buckler, shields.tower_shield, drowned.barnacle_ward)
_MAKERS = (
    blades.sword,
    blades.dagger,
    blades.greatsword,
    hafted.axe,
    hafted.greataxe,
    hafted.mace,
    hafted.maul,
    hafted.polearm,
    ranged.bow,
    ranged.crossbow,
    remnants.wrench,
    remnants.rivet_gun,
    remnants.hour_hand,
    remnants.starfall_bow,
    drowned.tidecallers_harpoon,
    *SHIELDS,
)


def build() -> None:
    for make in _MAKERS:
        save_model(make(), f"gear/{make.__name__}.glb")
    for make in drops.DROPS:
        save_model(make(), f"drops/{make.__name__}.glb", added=True)
