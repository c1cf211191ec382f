"""Samples clips, and adds what every figure's need: anticipation, follow-through and steps."""

from collections.abc import Sequence

import numpy as np

from figures.pose import Clip, Pose, columns, from_numbers, to_numbers
from figures.skin import eased
from toolkit.geometry import Points

# Puts a key on every multiple of 2.5%, which includes the moments when blows land.
STEPS = 40
PHASES = np.linspace(0.0, 1.0, STEPS + 1, dtype=np.float64)

# By this key an enemy's blow has landed.
_LANDED = 5
_TRUNK = columns("shift", "hips", "chest", "head")
_SWUNG = _TRUNK + columns("left", "right", "weapon", "left_weapon")
# What hangs loose, and never carries a blow.
_LOOSE = columns("head", "cape")
_STEP_SECONDS = 0.2


def _bump(start: float, end: float) -> Points:
    return np.asarray(np.sin(np.pi * eased(PHASES, start, end)))


def _weighted(windup: Points, attack: Points) -> None:
    """Dip against the wind-up, draw back before the blow, swing past it, and rock to rest."""
    rise, swing = windup[-1] - windup[0], attack[_LANDED] - attack[0]
    recovery = attack[-1] - attack[STEPS // 2]
    windup[:, _TRUNK] -= 0.18 * np.outer(_bump(0, 0.35), rise[_TRUNK])
    windup[:, _SWUNG] -= 0.1 * np.outer(eased(PHASES, 0.7, 0.975), swing[_SWUNG])
    past = 0.15 * _bump(0.075, 0.35) - 0.04 * _bump(0.3, 0.55) - 0.1 * eased(PHASES, 0.1, 0)
    attack[:, _SWUNG] += np.outer(past, swing[_SWUNG])
    attack[:, _TRUNK] += 0.22 * np.outer(_bump(0.7, 1), recovery[_TRUNK])


def _trailed(keys: Points) -> None:
    """The head and the cape follow on a spring, so they start late and stop late."""
    aims = keys[:, _LOOSE]
    place, speed, lags = aims[0], 0 * aims[0], []
    for aim in aims:
        speed = 0.6 * speed + 0.35 * (aim - place)
        place = place + speed
        lags.append(place - aim)
    keys[:, _LOOSE] += 0.7 * np.array(lags) * eased(PHASES, 1, 0.85)[:, None]


def _moves(places: Points) -> list[tuple[int, int]]:
    """The first and last key of each movement, which ends where it stops or turns back."""
    steps = np.diff(places, axis=0)
    moving = np.linalg.norm(steps, axis=1) > 1e-5
    moves: list[tuple[int, int]] = []
    for key in map(int, np.flatnonzero(moving)):
        goes_on = bool(moves) and moves[-1][1] == key and steps[key] @ steps[key - 1] > 0
        moves.append((moves.pop()[0] if goes_on else key, key + 1))
    return moves


def _stepped(foot: Points, longest: int, is_late: bool) -> Points:
    """Where a foot would slide, it waits, lifts, and steps. A late foot lets the other go first."""
    places, heights, keys = foot[:, [0, 2]], foot[:, 1].copy(), np.arange(STEPS + 1.0)
    for first, last in _moves(places):
        start, end = places[first].copy(), places[last].copy()
        length = min(last - first, max(4, min(longest, (last - first + 1) // 2)))
        # A raised foot comes down when the clip says, since that may be the blow.
        if heights[first] > 0.01 or heights[last] > 0.01:
            length = last - first
        begin = last - length if is_late else first
        share = np.clip((keys[first : last + 1] - begin) / length, 0, 1)
        places[first : last + 1] = start + np.outer(eased(share, 0.1, 0.9), end - start)
        lift = (0.035 + 0.16 * np.linalg.norm(end - start)) * np.sin(np.pi * share)
        heights[first : last + 1] = np.maximum(heights[first : last + 1], lift)
    return np.column_stack([places[:, 0], heights, places[:, 1], foot[:, 3]])


def performed(clips: Sequence[Clip]) -> dict[str, list[Pose]]:
    """Each clip's pose at each of `PHASES`."""
    takes = {
        clip.name: np.array([to_numbers(clip.motion(float(phase))) for phase in PHASES])
        for clip in clips
    }
    for clip in clips:
        if clip.name.startswith("windup"):
            _weighted(takes[clip.name], takes[clip.name.replace("windup", "attack")])
    for clip in clips:
        keys = takes[clip.name]
        reaches = columns("left", "right")[2::3]
        keys[:, reaches] = np.clip(keys[:, reaches], 0.5, 1)
        if not clip.name.startswith(("idle", "move", "block", "roar")):
            _trailed(keys)
        if clip.is_planted:
            longest = round(STEPS * _STEP_SECONDS / clip.seconds)
            for index, foot in enumerate(("left_foot", "right_foot", "left_paw", "right_paw")):
                keys[:, columns(foot)] = _stepped(keys[:, columns(foot)], longest, index in (1, 2))
    return {name: [from_numbers(key) for key in keys] for name, keys in takes.items()}
