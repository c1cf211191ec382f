"""Ambiences and music: stereo loops with no seam."""

import zlib
from collections.abc import Callable

import numpy as np

from sounds import ogg
from sounds.loops import ambience, checks, music
from sounds.loops.tape import Tape, loudness
from sounds.synth import Rng, Wave
from toolkit.files import write_asset

Recipe = Callable[[Rng], Tape]

# Each loop's average loudness in dB. They lie under the effects, whose loudest moments are -25 up.
_AMBIENCES: dict[Recipe, float] = {
    ambience.camp: -38,
    ambience.forest: -37,
    ambience.crypt: -38,
    ambience.ashlands: -37,
    ambience.factory: -36,
    ambience.drowned: -36,
    ambience.astral: -37,
}
_MUSIC: dict[Recipe, float] = {
    music.title: -24,
    music.camp: -29,
    music.forest: -29,
    music.crypt: -29,
    music.ashlands: -29,
    music.boss: -26,
    music.ending: -24,
}
_STEMS: dict[Recipe, float] = {music.hold_1: -30, music.hold_2: -31, music.hold_3: -29}
_COMPRESSION = 0.92
# In samples: too few to put one stem out of time with another.
_LATEST_CUT = 140


def save(folder: str, recipe: Recipe, target: float) -> Wave:
    """Write one loop, and return it as it comes back from its file."""
    name = f"{folder}/{recipe.__name__}"
    seed = zlib.crc32(name.encode())
    samples = recipe(np.random.default_rng(seed)).mixed()
    samples *= 10 ** ((target - loudness(samples)) / 20)
    # Lossy coding leaves a small step at the seam, whose size is luck: so try other cuts.
    for delay in range(0, _LATEST_CUT, 7):
        content = ogg.encode_loop(np.roll(samples, delay, axis=0), seed, _COMPRESSION)
        heard = ogg.decode(content)
        faults = checks.faults(heard, len(samples), target)
        if not faults:
            write_asset(f"sounds/{name}.ogg", content)
            return heard
    raise ValueError(f"loop {name}: {'; '.join(faults)}")


def build() -> None:
    for folder, recipes in (("ambience", _AMBIENCES), ("music", _MUSIC)):
        for recipe, target in recipes.items():
            save(folder, recipe, target)
    stems = [save("music", recipe, target) for recipe, target in _STEMS.items()]
    if faults := checks.stack_faults(stems):
        raise ValueError(f"the hold's stems: {'; '.join(faults)}")
