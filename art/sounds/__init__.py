"""Sound effects, ambiences and music, synthesised from seeded noise and sine waves."""

import zlib

import numpy as np

from sounds import catalogue, likeness, loops, mastering, ogg
from sounds.synth import RATE, Wave
from toolkit.files import DATA_ART, write_asset

_MAX_BYTES = 6_500_000
# In the units of `likeness.distances`. A power with a new seed and pitch measures up to 0.3 from
# itself. Takes are meant to be akin, so they may be closer.
_LEAST_BETWEEN_POWERS = 0.33
_LEAST_BETWEEN_TAKES = 0.2


def build_effect(effect: catalogue.Effect) -> Wave:
    """Write an effect's file, and return what that file holds."""
    # Seeded by name, so that editing one sound leaves every other file as it was.
    seed = zlib.crc32(effect.name.encode())
    raw = effect.recipe(np.random.default_rng(seed))
    samples = mastering.master(raw, effect.loudness, effect.role)
    content = ogg.encode(samples, serial=seed)
    # Lossy coding moves peaks and smears edges, so the check hears the finished file.
    heard = ogg.decode(content)
    faults = mastering.faults(samples, heard, effect.loudness, effect.role)
    if len(heard) > effect.most_seconds * RATE:
        faults.append(f"lasts {len(heard) / RATE:.2f} s; the most is {effect.most_seconds} s")
    if faults:
        raise ValueError(f"sound {effect.name}: {'; '.join(faults)}")
    path = f"sounds/{effect.folder}{effect.name}.ogg"
    write_asset(path, content, added=effect.recipe in catalogue.ADDED)
    return heard


def _refuse_copies(sounds: dict[str, Wave], least: float) -> None:
    close = [f"{a} and {b} ({it:.2f})" for it, a, b in likeness.distances(sounds) if it < least]
    if close:
        raise ValueError(f"sounds are less than {least} apart: {', '.join(close)}")


def build_effects() -> None:
    effects = list(catalogue.effects())
    heard = {effect.name: build_effect(effect) for effect in effects}
    powers = {it.name: heard[it.name] for it in effects if it.folder == "powers/"}
    _refuse_copies(powers, _LEAST_BETWEEN_POWERS)
    for first in sorted({catalogue.first_take(it.name) for it in effects if it.folder == "takes/"}):
        takes = {name: it for name, it in heard.items() if catalogue.first_take(name) == first}
        _refuse_copies(takes, _LEAST_BETWEEN_TAKES)


def build() -> None:
    build_effects()
    loops.build()
    size = sum(path.stat().st_size for path in (DATA_ART / "sounds").rglob("*.ogg"))
    if size > _MAX_BYTES:
        raise ValueError(f"the sounds take {size} bytes; the most is {_MAX_BYTES}")
