"""The Hollow Stag's clips: it sweeps its antlers, charges, or rears to stomp."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch, keyed, wave
from figures.stock_clips import (
    breathing,
    charge,
    collapse,
    flickering,
    jolt,
    last_act,
    numbered,
    roar,
    strike,
)

SIZE = 1.2
STANCE = Pose(shift=(0, -0.03, 0), left_paw=(0.06, 0, 0.15, 0), right_foot=(0.04, 0, -0.15, 0))

_TROT = Gait(speed=3.6 / SIZE, seconds=0.9, stride=1.15, lift=0.36, heel=35)
_GALLOP = replace(_TROT, stride=1.6, lift=0.55, heel=55).dashing(14 / SIZE, 3)

_STOOPED = Pose(
    shift=(0, -0.2, -0.15),
    hips=(6, 0, 0),
    chest=(18, 0, 0),
    head=(38, 0, 0),
    left_paw=(0.25, 0, 0.1, -10),
    right_paw=(0.25, 0, 0.1, -10),
)
_WOUND = replace(_STOOPED, hips=(6, -16, 0), chest=(16, -34, -8), head=(30, -72, -24), swell=0.2)
_SWEEPING = replace(_STOOPED, shift=(0, -0.26, 0.35), chest=(24, 10, 0), head=(58, 18, 8))
_SWEPT = replace(_SWEEPING, hips=(4, 18, 0), chest=(12, 36, 8), head=(16, 78, 28))

_LOWERED = replace(
    STANCE, shift=(0, -0.25, -0.4), hips=(6, 0, 0), chest=(24, 0, 0), head=(66, 0, 0), swell=0.3
)

_REARED = Pose(
    shift=(0, 0.62, -0.55),
    hips=(-42, 0, 0),
    chest=(-12, 0, 0),
    head=(-28, 0, 0),
    left_paw=(0.1, 2.3, 0.1, 15),
    right_paw=(0.1, 1.95, 0.2, 40),
    left_foot=(0.15, 0, 0.1, 0),
    right_foot=(0.15, 0, -0.1, 0),
    jaw=25,
    swell=0.35,
)
_STOMPED = replace(
    _STOOPED, shift=(0, -0.32, 0.25), left_paw=(0.2, 0, 0.65, -15), right_paw=(0.2, 0, 0.65, -15)
)
_BELLOWING = replace(
    STANCE,
    shift=(0, 0, 0.1),
    hips=(-4, 0, 0),
    chest=(-10, 0, 0),
    head=(-48, 0, 0),
    jaw=38,
    swell=0.4,
)
_HEAP = Pose(
    chest=(10, 0, 0),
    head=(20, 0, -62),
    left_paw=(0, 0.3, 0.3, 50),
    left_foot=(0, 0.2, -0.3, 20),
    jaw=14,
    swell=-0.97,
    tumble=(0, 15, 82),
)


def _trot(phase: float) -> Pose:
    return Pose(
        shift=(0, -0.08 + 0.05 * wave(2 * phase, 0.5), 0),
        hips=(0, 3 * wave(phase, 0.25), 3 * wave(phase)),
        chest=(3, -6 * wave(phase, 0.25), 0),
        head=(6 + 4 * wave(2 * phase, 0.7), 0, 3 * wave(phase, 0.2)),
    )


def _ram(phase: float) -> Pose:
    rise = wave(phase, 0.25)
    return replace(_LOWERED, shift=(0, -0.15 + 0.1 * rise, 0.2), hips=(-6 * wave(phase), 0, 0))


def _paw_ground(phase: float) -> Pose:
    pose = keyed((0, STANCE), (0.3, replace(_LOWERED, shift=(0, -0.2, -0.2))), (1, _LOWERED))(phase)
    effort = min(1, 6 * phase, 8 * (1 - phase))
    out, _, forward, pitch = pose.right_paw
    lift, drag = effort * max(0, wave(3 * phase, 0.75)), effort * wave(3 * phase)
    return replace(pose, right_paw=(out, 0.4 * lift, forward + 0.45 * drag, pitch + 40 * lift))


def _shy() -> Clip:
    """It starts off its forefeet, and tosses its antlers."""
    startled = replace(
        STANCE,
        shift=(0.08, 0.12, -0.2),
        hips=(-12, 8, 0),
        head=(-30, 36, 18),
        left_paw=(0.06, 0.75, 0.15, 45),
        right_paw=(0, 0.5, 0, 30),
        jaw=24,
    )
    tossing = replace(STANCE, shift=(0, -0.14, 0), chest=(10, -10, 0), head=(30, -30, -22))
    return jolt(STANCE, startled, tossing)


def _last_charge() -> Clip:
    """It gathers for one more charge, stumbles, and ploughs in antlers first."""
    leaping = replace(_REARED, shift=(0, 0.3, 0.1), hips=(-22, 0, 0), head=(20, 0, 0), swell=0.5)
    leaping = replace(leaping, left_paw=(0.1, 1.2, 0.7, 20), right_paw=(0.1, 1, 0.5, 40))
    folded = (0.1, 0, 0.2, 80)
    ploughing = Pose(
        shift=(0, -0.3, 0.6),
        hips=(22, 0, 0),
        head=(48, 0, 14),
        left_paw=folded,
        right_paw=folded,
        left_foot=(0, 0, 0.4, 25),
        right_foot=(0, 0, 0.5, 25),
    )
    heap = replace(
        _HEAP,
        shift=(0, 0, 0.8),
        head=(20, 0, 62),
        left_paw=(0, 0.2, 0.9, 50),
        right_paw=(0, 0, 1.1, 0),
        left_foot=(0, 0, 0.7, 20),
        right_foot=(0, 0.2, 0.4, 20),
        tumble=(0, -20, -82),
        settle=1,
    )
    keys = ((0.1, _BELLOWING), (0.25, _LOWERED), (0.375, leaping), (0.5, ploughing))
    return last_act(2.6, (0, STANCE), *keys, (0.625, ploughing), heap=heap)


CLIPS = (
    flickering(Clip("idle", 3.2, breathing(STANCE, 0.03)), 3),
    Clip("move", _TROT.seconds, _TROT.on_all_fours(_trot, 0.5)),
    *strike(STANCE, _STOOPED, _WOUND, _SWEEPING, _SWEPT, 0.9),
    *numbered(
        2,
        Clip("windup", 1.2, _paw_ground, slides=True),
        charge(_LOWERED, _GALLOP.on_all_fours(_ram, 0.15), 3, STANCE),
    ),
    *numbered(
        3, *strike(STANCE, _STOOPED, _REARED, _STOMPED, replace(_STOMPED, head=(12, 0, 0)), 1.2)
    ),
    roar(STANCE, _STOOPED, _BELLOWING),
    Clip("hit", 0.4, flinch(STANCE, 0.4)),
    replace(collapse(STANCE, _REARED, _HEAP), seconds=2.2),
    _shy(),
    _last_charge(),
)
