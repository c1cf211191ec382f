"""The tidecaller's clips: it glides, lifts its staff until the coral blooms, and casts."""

from dataclasses import replace

from figures.pose import Clip, Pose, flinch, wave
from figures.stock_clips import breathing, collapse, strike

STANCE = Pose(
    chest=(5, 0, 0), head=(-6, 0, 0), left=(45, -45, 0.8), right=(72, -32, 0.9), weapon=(70, 80, 0)
)

_BOWED = replace(
    STANCE, chest=(24, 0, 0), head=(22, 0, 0), left=(-10, -35, 0.7), right=(20, -30, 0.7)
)
_CALLING = Pose(
    shift=(0, 0.16, -0.08),
    chest=(-16, 0, -6),
    head=(-26, 0, 0),
    left=(95, 35, 1),
    right=(85, 45, 1),
    weapon=(80, 82, 0),
    key=70,
    swell=0.9,
)
_CAST = Pose(
    shift=(0, 0, 0.16),
    chest=(24, 26, 0),
    head=(8, 0, 0),
    left=(125, -15, 0.95),
    right=(4, -8, 1),
    weapon=(-4, 18, 0),
    key=-20,
    swell=0.6,
)
_SPENT = replace(_CAST, chest=(18, 20, 0), right=(10, -20, 0.9), weapon=(0, 26, 0), swell=-0.2)
_HEAP = Pose(
    head=(-30, 50, 0),
    left=(80, 30, 0.9),
    right=(70, 0, 0.95),
    weapon=(90, 62, 0),
    tumble=(98, -15, 0),
    swell=-0.4,
)


def _glide(phase: float) -> Pose:
    sway = wave(phase)
    return replace(
        STANCE,
        shift=(0.04 * sway, 0.06 + 0.025 * wave(2 * phase), 0),
        hips=(9, 0, 4 * sway),
        chest=(6, 8 * wave(phase, 0.25), -7 * sway),
        left=(110, -45 + 8 * sway, 0.9),
        weapon=(40, 72 + 5 * wave(phase, 0.2), 0),
        key=24 * wave(phase, 0.3),
    )


CLIPS = (
    Clip("idle", 2.6, breathing(STANCE)),
    Clip("move", 1.0, _glide),
    *strike(STANCE, _BOWED, _CALLING, _CAST, _SPENT, 1.0),
    Clip("hit", 0.35, flinch(STANCE, 0.9)),
    collapse(STANCE, replace(_CALLING, shift=(0, 0, -0.15), swell=0), _HEAP),
)
