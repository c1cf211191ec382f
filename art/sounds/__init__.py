"""Sound effects, ambiences and music, synthesised from seeded noise and sine waves."""

import zlib

import numpy as np

from sounds import catalogue, loops, mastering, ogg
from toolkit.files import DATA_ART, write_asset

_MAX_BYTES = 6_000_000


def build_effects() -> None:
    for loudness, recipes in catalogue.BY_LOUDNESS.items():
        for recipe in recipes:
            name = recipe.__name__
            # Seeded by name, so that editing one sound leaves every other file as it was.
            seed = zlib.crc32(name.encode())
            samples = mastering.master(recipe(np.random.default_rng(seed)), loudness)
            content = ogg.encode(samples, serial=seed)
            # Lossy coding moves peaks and smears edges, so the check hears the finished file.
            if faults := mastering.faults(samples, ogg.decode(content), loudness):
                raise ValueError(f"sound {name}: {'; '.join(faults)}")
            write_asset(f"sounds/{name}.ogg", content, added=recipe in catalogue.ADDED)


def build() -> None:
    build_effects()
    loops.build()
    size = sum(path.stat().st_size for path in (DATA_ART / "sounds").rglob("*.ogg"))
    if size > _MAX_BYTES:
        raise ValueError(f"the sounds take {size} bytes; the most is {_MAX_BYTES}")
