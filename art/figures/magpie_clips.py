"""The magpie's clips: it peers about, and bolts with its wings flailing and its sack bouncing."""

from dataclasses import replace

from figures.parts import HIDDEN
from figures.pose import Clip, Gait, Pose, flinch, keyed, wave
from figures.stock_clips import collapse, strike

STANCE = Pose(
    shift=(0, -0.02, 0),
    chest=(4, 0, 0),
    left=(70, -45, 0.85),
    right=(70, -45, 0.85),
    left_foot=(0.04, 0, 0.06, 0),
    right_foot=(0.04, 0, -0.04, 0),
)

_LEFT = replace(STANCE, chest=(8, 14, 0), head=(0, 65, 14), cape=(12, 0, 0))
_RIGHT = replace(STANCE, shift=(0, -0.07, 0), chest=(14, -14, 0), head=(6, -65, -14))
_DUCKED = replace(STANCE, shift=(0, -0.12, 0), chest=(24, 0, 0))
_STARTLED = replace(
    STANCE,
    shift=(0, 0.08, -0.1),
    chest=(-12, 0, 0),
    head=(-32, 0, 0),
    left=(90, 40, 1),
    right=(90, 40, 1),
    cape=(25, 0, 0),
    extend=0.5,
    jaw=40,
)
_PECKING = replace(_DUCKED, shift=(0, -0.06, 0.2), chest=(38, 0, 0), head=(25, 0, 0))
_HEAP = Pose(
    head=(-10, 60, 0),
    left=(100, 0, 1),
    right=(100, 0, 1),
    left_foot=(0.08, 0.2, 0.3, -50),
    right_foot=(0.08, 0.1, 0.25, -40),
    cape=(-96, 0, 0),
    jaw=35,
    swell=HIDDEN,
    tumble=(-88, 20, 0),
)
# A bird's head snaps from one hold to the next.
_PEERING = keyed(
    (0, STANCE),
    (0.15, STANCE),
    (0.2, _LEFT),
    (0.45, _LEFT),
    (0.525, _RIGHT),
    (0.8, _RIGHT),
    (0.85, STANCE),
    (1, STANCE),
)
_GAIT = Gait(speed=5.5, seconds=0.3, stride=0.62, lift=0.3, heel=60)


def _bolt(phase: float) -> Pose:
    """Four strides, with one guilty look behind."""
    step = 4 * phase
    flap, look = 42 * wave(step, 0.25), max(0, min(1, 3 * wave(phase, 0.7) - 1.4))
    return Pose(
        shift=(0, 0.05 * wave(2 * step, 0.5), 0),
        hips=(12, 10 * wave(step, 0.25), 0),
        chest=(12, 0, 9 * wave(step)),
        head=(-10 + 10 * wave(step, 0.2), 105 * look, 0),
        left=(100, 12 + flap, 1),
        right=(100, 12 - flap, 1),
        left_foot=_GAIT.foot(step),
        right_foot=_GAIT.foot(step + 0.5),
        cape=(4 * wave(step), 0, 16 * wave(step, 0.2)),
        extend=0.1 + 0.3 * wave(step, 0.1),
        jaw=16 + 22 * look,
    )


CLIPS = (
    Clip("idle", 2.2, _PEERING),
    Clip("move", 4 * _GAIT.seconds, _bolt),
    *strike(STANCE, _DUCKED, _STARTLED, _PECKING, _DUCKED, 0.5),
    Clip(
        "hit", 0.35, keyed((0, STANCE), (0.2, _STARTLED), (0.6, flinch(STANCE)(0.65)), (1, STANCE))
    ),
    collapse(STANCE, _STARTLED, _HEAP),
)
