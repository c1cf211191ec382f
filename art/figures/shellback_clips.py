"""The shellback's clips: it scuttles, rears with its claws wide, and charges horns first."""

from dataclasses import replace

from figures.pose import Clip, Gait, Motion, Pose, flinch, keyed, wave
from figures.stock_clips import breathing, charge, collapse, marching

STANCE = Pose(left=(36, -8, 0.8), right=(36, -8, 0.8))

_GAIT = Gait(speed=2.6, seconds=0.42, stride=0.42, lift=0.16, heel=0)
_REARED = Pose(
    shift=(0, 0.2, -0.25),
    hips=(-22, 0, 0),
    chest=(-20, 0, 0),
    head=(-58, 0, 0),
    left=(92, 26, 1),
    right=(92, 26, 1),
)
_RAMMING = Pose(
    shift=(0, 0.02, 0.2),
    hips=(4, 0, 0),
    chest=(16, 0, 0),
    head=(26, 0, 0),
    left=(115, 12, 0.8),
    right=(115, 12, 0.8),
)
_UPTURNED = Pose(
    left=(50, -35, 0.7),
    right=(70, -20, 0.7),
    head=(28, 0, 0),
    left_foot=(0, -0.25, 0.05, 0),
    right_foot=(0, -0.15, -0.05, 0),
    tumble=(0, 0, 150),
)


def _scrabbling(body: Motion, steps: int) -> Motion:
    """Legs that run under `body`, and are still at both ends of the clip."""

    def motion(phase: float) -> Pose:
        effort = min(1, 10 * phase, 5 * (1 - phase))

        def foot(lag: float) -> tuple[float, float, float, float]:
            lift = max(0, wave(steps * phase, lag - 0.25))
            return 0, 0.16 * effort * lift, 0.2 * effort * wave(steps * phase, lag), 0

        return replace(body(phase), left_foot=foot(0), right_foot=foot(0.5))

    return motion


_WINDUP = keyed((0, STANCE), (0.4, replace(_REARED, shift=(0, 0.2, -0.12))), (1, _REARED))
_DASH = replace(_GAIT, stride=0.56).dashing(9, 4).clip(marching(_RAMMING, 8, 5)).motion

CLIPS = (
    Clip("idle", 2.0, breathing(STANCE, 0.01)),
    _GAIT.clip(marching(STANCE, 0, 4)),
    Clip("windup", 0.9, _scrabbling(_WINDUP, 3), slides=True),
    charge(_REARED, _DASH, 4, STANCE),
    Clip("hit", 0.35, flinch(STANCE, 0.6)),
    collapse(STANCE, replace(_REARED, shift=(0, 0.3, -0.1)), _UPTURNED),
)
