"""Brings a sound to its loudness with clean edges, and finds the faults of a finished one."""

from enum import Enum, auto
from typing import SupportsFloat

import numpy as np

from sounds.synth import RATE, Wave, count, faded, highpass

# In hertz. The ear is keenest here, and a fight leaves it to the warnings.
WARNING_BAND = (2000, 3500)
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
# A fight's sounds get less room, to be heard within `_ONSET_SECONDS` of their cause.
_FIGHT_LEAD_SECONDS = 0.004
_ONSET_SECONDS = 0.005
_ONSET_DB = -30
_DIP_DB = -12
_DIP_SKIRT_OCTAVES = 0.2
_LEAST_WARNING_SHARE = 0.6
_MOST_FIGHT_SHARE = 0.06


class Role(Enum):
    """Whether a sound fills the warning band, keeps out of it, or need not care."""

    WARNING = auto()
    FIGHT = auto()
    OTHER = auto()


def loudness(samples: Wave) -> float:
    """The loudest tenth of a second in dB of full scale, weighted roughly as LUFS is."""
    weighted = highpass(samples, 60) + 0.58 * highpass(samples, 1500)
    window = count(_LOUDNESS_SECONDS)
    energy = np.cumsum(np.pad(weighted**2, window))
    return decibels(np.sqrt(np.max(energy[window:] - energy[:-window]) / window))


def warning_share(samples: Wave) -> float:
    """The share of a sound's energy that is in the warning band."""
    power = np.abs(np.fft.rfft(samples)) ** 2
    low, high = np.searchsorted(np.fft.rfftfreq(len(samples), 1 / RATE), WARNING_BAND)
    return float(np.sum(power[low:high]) / np.sum(power))


def onset(samples: Wave, level: float = _ONSET_DB) -> int:
    """The first sample that comes within `level` decibels of the peak."""
    return int(np.argmax(np.abs(samples) > 10 ** (level / 20) * np.max(np.abs(samples))))


def _dipped(samples: Wave) -> Wave:
    size = 1 << (len(samples) + RATE // 10).bit_length()
    low, high = WARNING_BAND
    skirt = 2**_DIP_SKIRT_OCTAVES
    corners = (low / skirt, low, high, high * skirt)
    dip = np.interp(np.fft.rfftfreq(size, 1 / RATE), corners, (0, _DIP_DB, _DIP_DB, 0))
    return np.fft.irfft(np.fft.rfft(samples, size) * 10 ** (dip / 20))[: len(samples)]


def _prompt(samples: Wave) -> Wave:
    """Without the inaudible start of a swell. It opens from silence, so the cut cannot click."""
    opening = count(0.0005)
    samples = samples[max(onset(samples, _ONSET_DB + 6) - opening, 0) :]
    return np.asarray(samples * np.minimum(np.arange(len(samples)) / opening, 1))


def _lead(role: Role) -> int:
    return count(_LEAD_SECONDS if role is Role.OTHER else _FIGHT_LEAD_SECONDS)


def master(samples: Wave, target: float, role: Role) -> Wave:
    samples = highpass(samples, 30)
    if role is Role.FIGHT:
        samples = _dipped(samples)
    if role is not Role.OTHER:
        samples = _prompt(samples)
    last_heard = np.flatnonzero(np.abs(samples) > 0.004 * np.max(np.abs(samples)))[-1]
    samples = faded(samples[:last_heard], 0.1 * last_heard / RATE)
    gain: float = 10 ** ((target - loudness(samples)) / 20)
    return np.pad(gain * samples, (_lead(role), count(_TAIL_SECONDS)))


def faults(mastered: Wave, samples: Wave, target: float, role: Role) -> list[str]:
    """What is wrong with `samples`, which is `mastered` as it comes back from its file."""
    edge = count(_EDGE_SECONDS)
    # The silence added at either end would hide a sound that is cut off, so look inside it too.
    opening = max(np.max(np.abs(samples[:edge])), abs(mastered[_lead(role)]))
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
    share = warning_share(samples)
    if role is Role.WARNING and share < _LEAST_WARNING_SHARE:
        found.append(f"has only {share:.0%} of its energy in the warning band")
    if role is Role.FIGHT and share > _MOST_FIGHT_SHARE:
        found.append(f"has {share:.0%} of its energy in the warning band")
    if role is not Role.OTHER and onset(samples) > _ONSET_SECONDS * RATE:
        found.append(f"is silent for its first {1000 * onset(samples) / RATE:.1f} ms")
    return found


def decibels(level: SupportsFloat) -> float:
    return float(20 * np.log10(max(float(level), 1e-9)))
