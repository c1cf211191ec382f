"""Brings a sound to its loudness with clean edges, and finds the faults of a finished one."""

from typing import SupportsFloat

import numpy as np

from sounds.synth import RATE, Wave, count, faded, highpass

_LOUDNESS_SECONDS = 0.1
_LOUDNESS_TOLERANCE_DB = 0.5
_PEAK_DB = -1
_OFFSET_DB = -60
_EDGE_DB = -50
_EDGE_SECONDS = 0.001
# Room for the echo that Vorbis puts ahead of a sharp attack.
_LEAD_SECONDS = 0.006
# Fyrox reports a length that leaves out the last packet, so that packet holds only silence.
_TAIL_SECONDS = 0.03


def loudness(samples: Wave) -> float:
    """The loudest tenth of a second in dB of full scale, weighted roughly as LUFS is."""
    weighted = highpass(samples, 60) + 0.58 * highpass(samples, 1500)
    window = count(_LOUDNESS_SECONDS)
    energy = np.cumsum(np.pad(weighted**2, window))
    return decibels(np.sqrt(np.max(energy[window:] - energy[:-window]) / window))


def master(samples: Wave, target: float) -> Wave:
    samples = highpass(samples, 30)
    last_heard = np.flatnonzero(np.abs(samples) > 0.004 * np.max(np.abs(samples)))[-1]
    samples = faded(samples[:last_heard], 0.1 * last_heard / RATE)
    gain: float = 10 ** ((target - loudness(samples)) / 20)
    return np.pad(gain * samples, (count(_LEAD_SECONDS), count(_TAIL_SECONDS)))


def faults(mastered: Wave, samples: Wave, target: float) -> list[str]:
    """What is wrong with `samples`, which is `mastered` as it comes back from its file."""
    edge = count(_EDGE_SECONDS)
    # The silence added at either end would hide a sound that is cut off, so look inside it too.
    opening = max(np.max(np.abs(samples[:edge])), abs(mastered[count(_LEAD_SECONDS)]))
    ending = count(_TAIL_SECONDS) + edge
    found = [
        f"{fault} at {decibels(level):.1f} dB, over the limit of {limit} dB"
        for fault, level, limit in (
            ("peaks", np.max(np.abs(samples)), _PEAK_DB),
            ("has a DC offset", abs(np.mean(samples)), _OFFSET_DB),
            ("starts with a click", opening, _EDGE_DB),
            ("ends with a click", np.max(np.abs(samples[-ending:])), _EDGE_DB),
        )
        if decibels(level) > limit
    ]
    measured = loudness(samples)
    if not abs(measured - target) <= _LOUDNESS_TOLERANCE_DB:
        found.append(f"has a loudness of {measured:.1f} dB instead of {target} dB")
    return found


def decibels(level: SupportsFloat) -> float:
    return float(20 * np.log10(max(float(level), 1e-9)))
