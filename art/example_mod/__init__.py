"""The art of the example mod, the Harvest era. It is written to the mod's folder, not to `data`."""

from example_mod import ambience, creatures, glyphs, icons, kit, things
from toolkit.files import DATA_ART, writing_into

MOD = DATA_ART.parents[1] / "examples" / "mods" / "harvest"


def build() -> None:
    with writing_into(MOD):
        for part in (kit, creatures, things, icons, glyphs, ambience):
            part.build()
