"""The Overseer's clips: it slams its hammer, charges behind its claw, or blows its whistle."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch, wave
from figures.stock_clips import (
    breathing,
    charge,
    collapse,
    jolt,
    last_act,
    marching,
    numbered,
    roar,
    shuddering,
    spinning,
    strike,
)

STANCE = Pose(
    shift=(0, -0.04, 0),
    head=(-8, 0, 0),
    left=(55, -52, 0.86),
    right=(58, -48, 0.84),
    weapon=(22, 26, 0),
    left_foot=(0.12, 0, 0.14, 0),
    right_foot=(0.12, 0, -0.14, 0),
)

_BRACED = replace(STANCE, shift=(0, -0.22, 0), chest=(12, -10, 0), weapon=(35, 10, 0))
_RAISED = replace(
    STANCE,
    shift=(0, 0, -0.28),
    hips=(-4, -10, 0),
    chest=(-14, -16, -10),
    head=(-16, 0, 0),
    left=(35, 0, 0.95),
    right=(80, 64, 1),
    weapon=(-12, 130, 0),
    left_foot=(0.14, 0.34, 0.42, -20),
)
_SLAMMED = replace(
    STANCE,
    shift=(0, -0.28, 0.15),
    hips=(8, 12, 0),
    chest=(16, 24, 8),
    head=(12, 0, 0),
    left=(120, -25, 0.9),
    right=(-22, -42, 0.95),
    weapon=(-16, -6, 0),
    left_foot=(0.16, 0, 0.45, 0),
    right_foot=(0.12, 0, -0.3, 18),
)

_STOKED = replace(
    STANCE,
    shift=(0, -0.24, -0.3),
    hips=(10, -8, 0),
    chest=(14, -14, 0),
    head=(18, 0, 0),
    left=(-6, -4, 0.72),
    right=(140, -25, 0.95),
    weapon=(165, 12, 0),
    left_foot=(0.16, 0, 0.2, 0),
    right_foot=(0.16, 0, -0.68, 20),
    swell=4,
)
_RUN = Gait(7.0, 0.45, 1.4, 0.42, 42).dashing(13, 4)

_FILLED = replace(
    STANCE,
    shift=(0, 0.04, -0.15),
    chest=(-20, 0, 0),
    head=(-18, 0, 0),
    left=(50, 72, 1),
    right=(95, -30, 1),
    weapon=(80, 5, 0),
    extend=0.5,
    swell=7,
)
_BLOWING = replace(
    _FILLED, shift=(0, -0.2, 0), chest=(-6, 0, -6), left=(70, -15, 0.6), extend=0, swell=13
)
_BELLOWING = replace(_FILLED, left=(90, 28, 1), right=(88, 22, 1), weapon=(80, 60, 0), swell=10)
_HEAP = Pose(
    shift=(0, -0.55, 0),
    chest=(14, 10, 14),
    head=(45, 0, 35),
    left=(75, -42, 1),
    right=(75, -50, 1),
    weapon=(60, -2, 90),
    left_foot=(0.4, 0, 0.75, -80),
    right_foot=(0.4, 0, 0.75, -80),
    tumble=(-12, 0, 0),
)


def _run(phase: float) -> Pose:
    return replace(
        _STOKED,
        shift=(0, -0.08 - 0.07 * wave(2 * phase), 0.1),
        hips=(10, -8 + 8 * wave(phase, 0.25), 3 * wave(phase)),
        left=(-10, -4, 1),
        left_foot=_RUN.foot(phase),
        right_foot=_RUN.foot(phase + 0.5),
        extend=0.4 + 0.22 * wave(2 * phase),
        swell=7,
    )


_STOKING, _ = strike(STANCE, _BRACED, _STOKED, _STOKED, _STOKED, 1.1)
_FILLING, _BLOW = strike(STANCE, _BRACED, _FILLED, _BLOWING, replace(_BLOWING, swell=16), 1.2)


def _blow_off() -> Clip:
    """A blow knocks steam out of it, and its claw misfires."""
    struck = replace(
        STANCE, chest=(-12, 12, 6), head=(-24, 0, -22), left=(75, -10, 1), extend=0.55, swell=9
    )
    return spinning(jolt(STANCE, struck, replace(_BRACED, head=(6, 0, 14), swell=3)), -1)


def _run_down() -> Clip:
    """Its boiler strains and bursts, and it pitches onto its firebox."""
    straining = replace(_BRACED, left=(95, -20, 0.6), right=(95, -20, 0.6), swell=3)
    burst = replace(_BELLOWING, shift=(0, 0.08, -0.15), head=(-34, 0, 0), extend=0.62, swell=19)
    sagging = replace(_BRACED, chest=(6, 8, -10), head=(10, 0, -20), extend=0.4, swell=6)
    stopped = replace(
        _HEAP,
        shift=(0, 0, 0.5),
        chest=(0, 0, 0),
        head=(-30, 0, 20),
        left=(80, 10, 1),
        right=(85, 0, 1),
        left_foot=(0.15, 0, -0.1, 30),
        right_foot=(0.2, 0, 0, 10),
        tumble=(74, -12, 0),
        settle=1,
    )
    keys = ((0.1, straining), (0.35, straining), (0.4, burst), (0.5, burst), (0.65, sagging))
    clip = last_act(2.6, (0, STANCE), *keys, heap=stopped)

    def motion(phase: float) -> Pose:
        pose = clip.motion(phase)
        pitch, yaw, roll = pose.chest
        rattle = 18 * phase * wave(10 * phase) * (phase < 0.4)
        return replace(pose, chest=(pitch, yaw, roll + rattle), key=1080 * (1 - (1 - phase) ** 3))

    return replace(clip, motion=motion)


CLIPS = (
    spinning(Clip("idle", 3.2, breathing(STANCE, 0.04)), 1),
    spinning(Gait(2.3, 1.1, 1.15, 0.28, 20).clip(marching(STANCE, 4, 5, 22)), 1),
    *strike(STANCE, _BRACED, _RAISED, _SLAMMED, replace(_SLAMMED, head=(-6, 0, 0)), 1.1),
    *numbered(
        2, spinning(shuddering(_STOKING, 3), 3), spinning(charge(_STOKED, _run, 4, STANCE), 4)
    ),
    *numbered(3, shuddering(_FILLING, 4), _BLOW),
    roar(STANCE, _BRACED, _BELLOWING),
    Clip("hit", 0.4, flinch(STANCE, 0.35)),
    replace(collapse(STANCE, _BELLOWING, _HEAP), seconds=2.2),
    _blow_off(),
    _run_down(),
)
