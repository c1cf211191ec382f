"""Sound effects, synthesised from seeded noise and sine waves."""

import zlib

import numpy as np

from sounds import catalogue, mastering, ogg
from toolkit.files import write_asset


def build() -> None:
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
            write_asset(f"sounds/{name}.ogg", content)
