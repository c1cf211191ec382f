"""The cogling's clips: it ticks, waddles, and snaps its blades shut like shears.

Its key makes whole turns in every clip but `death`, so it never jumps between two clips.
"""

import math
from dataclasses import replace

from figures.pose import Clip, Gait, Motion, Pose, flinch, keyed, wave

STANCE = Pose(
    shift=(0, -0.01, 0),
    head=(-4, 0, 0),
    left=(42, -42, 0.8),
    right=(42, -42, 0.8),
    left_foot=(0.04, 0, 0, 0),
    right_foot=(0.04, 0, 0, 0),
)

_OPEN = replace(
    STANCE,
    shift=(0, -0.04, -0.14),
    hips=(-10, 0, 0),
    chest=(-14, 0, 0),
    head=(-14, 0, 0),
    left=(112, 34, 1),
    right=(112, 34, 1),
    left_foot=(0.07, 0, 0.1, -20),
    right_foot=(0.07, 0, -0.18, 0),
)


def _idle(phase: float) -> Pose:
    ticks = 4 * phase
    # Each quarter turn snaps round and then waits, like an escapement.
    tick = math.floor(ticks) + min(1, ticks % 1 * 3)
    glance = max(-1, min(1, 4 * wave(phase, 0.25)))
    return replace(
        STANCE,
        shift=(0, -0.022 + 0.012 * wave(ticks), 0),
        chest=(0, 4 * glance, 0),
        head=(-4, 20 * glance, 0),
        left=(42, -42 + 5 * wave(2 * phase, 0.25), 0.8),
        right=(42, -42 - 5 * wave(2 * phase, 0.25), 0.8),
        key=90 * tick,
    )


def _waddle(phase: float) -> Pose:
    swing, rock = wave(phase, 0.25), wave(phase)
    return Pose(
        shift=(0.03 * rock, -0.02 + 0.03 * wave(2 * phase, 0.5), 0),
        hips=(8, 8 * swing, 0),
        chest=(4, -20 * swing, -9 * rock),
        head=(0, 0, -7 * wave(phase, 0.12)),
        left=(34 - 10 * swing, -24 + 24 * swing, 0.82),
        right=(34 + 10 * swing, -24 - 24 * swing, 0.82),
        key=360 * phase,
    )


def _windup() -> Motion:
    shut = replace(
        STANCE,
        shift=(0, -0.07, 0),
        chest=(12, 0, 0),
        head=(14, 0, 0),
        left=(0, -25, 0.8),
        right=(0, -35, 0.8),
        key=-90,
    )
    opening = replace(_OPEN, chest=(-8, 0, 0), left=(95, 24, 1), right=(95, 24, 1), key=-450)
    return keyed((0, STANCE), (0.2, shut), (0.55, opening), (1, replace(_OPEN, key=-720)))


def _attack() -> Motion:
    blow = Pose(
        shift=(0, -0.04, 0.22),
        hips=(14, 0, 0),
        chest=(14, 0, 0),
        head=(12, 0, 0),
        left=(-6, 0, 1),
        right=(-6, -10, 1),
        left_foot=(0.04, 0, 0.32, 0),
        right_foot=(0.05, 0, -0.08, 40),
        key=180,
    )
    crossed = replace(blow, chest=(22, 0, 0), left=(-34, -8, 1), right=(-34, -20, 1), key=360)
    jammed = replace(crossed, head=(18, 0, 14), left=(-24, -18, 0.95), key=600)
    done = replace(STANCE, key=720)
    return keyed((0, _OPEN), (0.125, blow), (0.25, crossed), (0.55, jammed), (1, done))


def _death() -> Motion:
    sprung = replace(
        _OPEN,
        shift=(0, 0.2, -0.08),
        chest=(-12, 50, 0),
        head=(-20, 120, 10),
        left_foot=(0.12, 0.26, 0.1, -20),
        right_foot=(0.12, 0.24, -0.05, 20),
        key=300,
    )
    tottering = replace(
        STANCE,
        shift=(0, -0.08, 0),
        chest=(8, -25, 12),
        head=(10, 330, 25),
        left=(80, -15, 1),
        right=(80, -25, 1),
        key=700,
    )
    heap = Pose(
        shift=(0, 0, -0.15),
        head=(-18, 410, 20),
        left=(72, 35, 0.95),
        right=(78, -30, 0.95),
        left_foot=(0.14, 0.02, 0.12, 20),
        right_foot=(0.08, 0, 0.1, 30),
        key=960,
        tumble=(88, 18, 0),
        settle=1,
    )
    bounce = replace(heap, left=(100, 35, 1), right=(95, -30, 1), key=1010, tumble=(74, 18, 0))
    still = replace(heap, key=1040)
    return keyed(
        (0, STANCE),
        (0.17, sprung),
        (0.42, tottering),
        (0.65, heap),
        (0.77, bounce),
        (0.9, still),
        (1, still),
    )


CLIPS = (
    Clip("idle", 2.0, _idle),
    Gait(speed=3.6, seconds=0.4, stride=0.46, lift=0.12, heel=30).clip(_waddle),
    Clip("windup", 0.6, _windup()),
    Clip("attack", 0.7, _attack()),
    Clip("hit", 0.35, flinch(STANCE)),
    Clip("death", 1.0, _death()),
)
