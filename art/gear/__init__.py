"""What the hero holds. The grip is at the origin, a blade runs along +Y and its edge faces +Z.

Shields stand along +Y and face +Z. Everything is oversized, to read from a distant camera.
"""

from gear import blades, hafted, ranged, remnants, shields
from toolkit.export import save_model

_MAKERS = (
    blades.sword,
    blades.dagger,
    blades.greatsword,
    hafted.axe,
    hafted.greataxe,
    hafted.mace,
    hafted.maul,
    hafted.polearm,
    hafted.wrench,
    ranged.bow,
    ranged.crossbow,
    remnants.rivet_gun,
    remnants.hour_hand,
    shields.shield,
    shields.buckler,
)


def build() -> None:
    for make in _MAKERS:
        save_model(make(), f"gear/{make.__name__}.glb")
