"""The comet's clips: it trots, drops its tusks as its tail flares up, and streaks ahead."""

from dataclasses import replace

from figures.parts import HIDDEN
from figures.pose import Clip, Gait, Pose, flinch, keyed, wave
from figures.stock_clips import breathing, charge, collapse, flickering, shuddering, spinning

STANCE = Pose(left_paw=(0.04, 0, 0.04, 0), right_paw=(0.04, 0, -0.02, 0))

_GAIT = Gait(speed=3.8, seconds=0.36, stride=0.44, lift=0.14, heel=45)
_REARED = Pose(
    shift=(0, 0.1, -0.12),
    hips=(-18, 0, 0),
    head=(-25, 0, 0),
    left_paw=(0.04, 0.25, 0.05, 30),
    right_paw=(0.04, 0.2, 0, 30),
    swell=0.2,
)
_CROUCHED = Pose(
    shift=(0, -0.04, -0.3),
    hips=(20, 0, 0),
    head=(18, 0, 0),
    left_paw=(0.14, 0, -0.08, -20),
    right_paw=(0.14, 0, -0.08, -20),
    left_foot=(0.06, 0, -0.3, 15),
    right_foot=(0.06, 0, -0.3, 15),
    swell=0.5,
)
_HEAP = Pose(head=(15, 0, 0), swell=HIDDEN, tumble=(0, 25, 95))


def _bound(phase: float) -> Pose:
    return Pose(
        shift=(0, 0.03 * wave(phase, 0.25), 0),
        hips=(-6 * wave(phase, 0.1), 0, 0),
        head=(4 + 5 * wave(phase, 0.7), 0, 0),
    )


_GALLOP = _GAIT.on_all_fours(_bound, 0.15)
_DASH = replace(_GAIT, stride=0.56, lift=0.2).dashing(14, 4).on_all_fours(_bound, 0.15)
_WINDUP = Clip("windup", 0.8, keyed((0, STANCE), (0.2, _REARED), (0.5, _CROUCHED), (1, _CROUCHED)))

CLIPS = (
    spinning(flickering(Clip("idle", 1.8, breathing(STANCE)), 5), 2),
    spinning(flickering(Clip("move", _GAIT.seconds, _GALLOP), 1), 1),
    spinning(flickering(shuddering(_WINDUP, 5), 4), 3),
    spinning(
        charge(_CROUCHED, lambda t: replace(_DASH(t), head=(16, 0, 0), swell=0.55), 4, STANCE), 4
    ),
    Clip("hit", 0.35, flinch(STANCE, 0.7)),
    collapse(STANCE, _REARED, _HEAP),
)
