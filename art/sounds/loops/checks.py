"""Finds the faults of a finished loop: clipping, a wrong level, or a seam that can be heard."""

import numpy as np

from sounds.loops.tape import loudness
from sounds.mastering import decibels
from sounds.synth import Wave, count

# Leaves room for the effects that play over it.
_PEAK_DB = -4
_LOUDNESS_TOLERANCE_DB = 0.7
# A click is a sharper bend in the wave than any in the moments on either side.
_CLICK_SECONDS = 0.03
_CLICK_RATIO = 1.5
_UNHEARD_DB = -66
# A gap is a moment much quieter than those on both sides of it.
_GAP_SECONDS = 0.01
_GAP_DB = -12


def _clipping(samples: Wave) -> list[str]:
    peak = decibels(np.max(np.abs(samples)))
    return [f"peaks at {peak:.1f} dB, over the limit of {_PEAK_DB} dB"] if peak > _PEAK_DB else []


def _seam(samples: Wave) -> list[str]:
    reach, gap = count(_CLICK_SECONDS), count(_GAP_SECONDS)
    joined = np.vstack([samples[-reach:], samples[:reach]])
    bends = np.abs(np.diff(joined, 2, axis=0)).max(axis=1)
    at_seam = [reach - 2, reach - 1]
    found = []
    allowed = max(_CLICK_RATIO * np.delete(bends, at_seam).max(), 10 ** (_UNHEARD_DB / 20))
    if bends[at_seam].max() > allowed:
        found.append("clicks at its seam")
    levels = [decibels(np.std(moment)) for moment in np.split(joined, range(gap, 2 * reach, gap))]
    if min(levels[2:4]) < min(levels[0], levels[5]) + _GAP_DB:
        found.append("drops out at its seam")
    return found


def faults(samples: Wave, length: int, target: float) -> list[str]:
    found = _clipping(samples) + _seam(samples)
    if len(samples) != length:
        found.append(f"has {len(samples)} samples instead of {length}")
    measured = loudness(samples)
    if not abs(measured - target) <= _LOUDNESS_TOLERANCE_DB:
        found.append(f"has a loudness of {measured:.1f} dB instead of {target} dB")
    return found


def stack_faults(stems: list[Wave]) -> list[str]:
    if len({len(stem) for stem in stems}) > 1:
        return ["differ in length"]
    return _clipping(np.sum(stems, axis=0))
