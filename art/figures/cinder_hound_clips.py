"""The cinder hound's clips: it bounds, crouches with its mane ablaze, and charges open-jawed."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch, keyed, wave
from figures.stock_clips import breathing, charge, collapse, flickering

STANCE = Pose(jaw=10, left_paw=(0.04, 0, 0.05, 0), right_paw=(0.04, 0, -0.03, 0))

_GAIT = Gait(speed=4.6, seconds=0.44, stride=0.56, lift=0.2, heel=55)
_CROUCHED = Pose(
    shift=(0, -0.1, -0.24),
    hips=(16, 0, 0),
    head=(6, 0, 0),
    jaw=38,
    swell=0.9,
    left_paw=(0.14, 0, 0.05, -20),
    right_paw=(0.14, 0, 0.05, -20),
    left_foot=(0.06, 0, -0.2, 10),
    right_foot=(0.06, 0, -0.2, 10),
)
_HOWLING = Pose(shift=(0, 0.12, -0.1), hips=(-22, 0, 0), head=(-55, 0, 0), jaw=40, swell=0.4)
_HEAP = Pose(head=(15, 0, 0), jaw=25, swell=-0.95, left_paw=(0, 0, 0.2, 0), tumble=(0, 20, 88))


def _bound(phase: float) -> Pose:
    return Pose(
        shift=(0, 0.04 * wave(phase, 0.25) - 0.02, 0),
        hips=(-9 * wave(phase, 0.1), 0, 0),
        chest=(-5 * wave(phase, 0.2), 0, 0),
        head=(4 + 6 * wave(phase, 0.7), 0, 0),
        jaw=16,
    )


_GALLOP = _GAIT.on_all_fours(_bound, 0.15)
_DASH = replace(_GAIT, stride=0.68).dashing(6.5, 3).on_all_fours(_bound, 0.15)
_BRISTLING = replace(_CROUCHED, shift=(0, -0.08, -0.14), swell=0.5)

CLIPS = (
    flickering(Clip("idle", 1.8, breathing(STANCE, 0.02)), 5),
    flickering(Clip("move", _GAIT.seconds, _GALLOP), 2),
    flickering(Clip("windup", 0.8, keyed((0, STANCE), (0.3, _BRISTLING), (1, _CROUCHED))), 4),
    charge(_CROUCHED, lambda phase: replace(_DASH(phase), jaw=42, swell=0.7), 3, STANCE),
    Clip("hit", 0.35, flinch(STANCE, 0.7)),
    collapse(STANCE, _HOWLING, _HEAP),
)
