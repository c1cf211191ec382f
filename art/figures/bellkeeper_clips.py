"""The Bellkeeper's clips: it slams its bell down, whirls it round, or holds it up and tolls it."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch, keyed, wave
from figures.stock_clips import (
    BLOW,
    breathing,
    collapse,
    jolt,
    last_act,
    marching,
    numbered,
    roar,
    strike,
)

SIZE = 1.2
STANCE = Pose(
    shift=(0, -0.04, 0),
    chest=(6, 0, -4),
    head=(-8, 0, 0),
    left=(50, -55, 0.88),
    right=(55, -4, 0.72),
    weapon=(40, -68, 0),
    left_foot=(0.1, 0, 0.2, 0),
    right_foot=(0.1, 0, -0.15, 0),
)

_STOOPED = replace(
    STANCE, shift=(0, -0.22, 0), chest=(18, -12, 0), right=(70, -15, 0.8), weapon=(60, -30, 0)
)
_HOISTED = replace(
    STANCE,
    shift=(0, 0.02, -0.25),
    hips=(-6, -10, 0),
    chest=(-18, -14, -10),
    head=(-24, 0, 0),
    left=(40, 10, 0.95),
    right=(70, 68, 1),
    weapon=(-10, 125, 0),
    left_foot=(0.12, 0.3, 0.4, -20),
    jaw=20,
)
_SLAMMED = replace(
    STANCE,
    shift=(0, -0.28, 0.25),
    hips=(10, 14, 0),
    chest=(20, 26, 6),
    head=(12, 0, 0),
    left=(120, -25, 0.9),
    right=(-28, -22, 0.8),
    weapon=(-6, -10, 0),
    left_foot=(0.14, 0, 0.45, 0),
    right_foot=(0.1, 0, -0.2, 18),
)

_WOUND = replace(
    _STOOPED,
    hips=(0, -28, 0),
    chest=(6, -42, 0),
    head=(0, -25, 0),
    left=(-25, -10, 0.9),
    right=(150, -12, 0.75),
    weapon=(175, -28, 0),
)
_WHIRLING = replace(
    STANCE,
    shift=(0.15, -0.15, 0),
    chest=(-4, 10, -12),
    left=(100, 0, 1),
    right=(80, -25, 0.75),
    weapon=(88, -26, 0),
    # He pivots on the foot that is under him.
    left_foot=(-0.3, 0, 0, 0),
    right_foot=(0.2, 0.22, -0.15, 15),
    jaw=20,
)

_HELD_OUT = replace(
    STANCE,
    shift=(0, 0.02, -0.1),
    chest=(-14, 24, -8),
    head=(-22, 0, 0),
    left=(125, 25, 1),
    right=(-12, 48, 1),
    weapon=(0, -72, 0),
    jaw=15,
)
_TOLLED = replace(
    _HELD_OUT, chest=(-6, -6, -8), left=(-12, -4, 0.9), weapon=(40, -58, 0), jaw=32, swell=0.25
)
_BELLOWING = replace(
    STANCE,
    chest=(-20, 0, 0),
    head=(-36, 0, 0),
    left=(90, 30, 1),
    right=(88, 30, 1),
    weapon=(85, -55, 0),
    jaw=35,
)
_HEAP = Pose(
    head=(-50, 30, 0),
    left=(75, 10, 0.95),
    right=(80, 0, 0.95),
    weapon=(100, 40, 0),
    jaw=25,
    tumble=(82, -12, 0),
)


def _whirl() -> tuple[Clip, Clip]:
    windup, _ = strike(STANCE, _STOOPED, _WOUND, _WHIRLING, _WHIRLING, 1.1)
    turns = ((BLOW, 100), (0.5, 360))
    keys = ((phase, replace(_WHIRLING, tumble=(0, yaw, 0))) for phase, yaw in turns)
    spin = keyed((0, _WOUND), *keys, (1, replace(STANCE, tumble=(0, 360, 0))))
    return windup, Clip("attack", 1.1, spin)


def _toll() -> tuple[Clip, Clip]:
    windup, attack = strike(STANCE, _STOOPED, _HELD_OUT, _TOLLED, _HELD_OUT, 1.3)

    def ringing(phase: float) -> Pose:
        pose = attack.motion(phase)
        shiver = min(phase / BLOW, 1) * (1 - phase) * wave(10 * phase)
        return replace(pose, swell=pose.swell + 0.08 * shiver)

    return windup, Clip("attack", 1.1, ringing)


def _deafened() -> Clip:
    """The blow sets his bell ringing, and he stops his ear."""
    struck = replace(STANCE, chest=(-8, -14, -8), head=(-20, 0, 0), weapon=(75, -30, 0), swell=0.2)
    wincing = replace(
        STANCE, chest=(14, 6, 8), head=(16, -20, 20), left=(-28, 30, 0.66), jaw=30, swell=-0.06
    )
    return jolt(STANCE, struck, wincing)


def _last_stroke() -> Clip:
    """He rings the stroke that he has held back, and it fells him."""
    rung = replace(_TOLLED, swell=0.45)
    listening = replace(_HELD_OUT, head=(-40, 0, 12), left=(80, -60, 1), jaw=4)
    tipping = replace(listening, shift=(0, 0, -0.3), weapon=(20, -30, 0), tumble=(-16, 0, 0))
    heap = replace(
        _HEAP,
        shift=(0, 0, -0.9),
        head=(0, -25, 0),
        left=(95, -10, 1),
        tumble=(-58, 10, 0),
        settle=1,
    )
    keys = ((0.1, _STOOPED), (0.275, _HELD_OUT), (0.325, rung), (0.45, listening))
    return last_act(3.0, (0, STANCE), *keys, (0.575, listening), (0.675, tipping), heap=heap)


CLIPS = (
    Clip("idle", 3.2, breathing(STANCE, 0.04)),
    Gait(speed=2.8 / SIZE, seconds=1.1, stride=1.1, lift=0.24, heel=20).clip(
        marching(STANCE, 6, 6, 22)
    ),
    *strike(STANCE, _STOOPED, _HOISTED, _SLAMMED, replace(_SLAMMED, head=(-6, 0, 0)), 1.1),
    *numbered(2, *_whirl()),
    *numbered(3, *_toll()),
    roar(STANCE, _STOOPED, _BELLOWING),
    Clip("hit", 0.4, flinch(STANCE, 0.35)),
    replace(collapse(STANCE, _BELLOWING, _HEAP), seconds=2.2),
    _deafened(),
    _last_stroke(),
)
