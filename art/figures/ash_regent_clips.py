"""The Ash Regent's clips: he sweeps, thrusts, or raises his arms to call down meteors."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch, keyed, wave
from figures.stock_clips import breathing, jolt, last_act, marching, numbered, roar, strike

SIZE = 1.3
STANCE = Pose(
    shift=(0, -0.04, 0),
    head=(-8, 0, 0),
    left=(60, -58, 0.85),
    right=(62, -55, 0.9),
    weapon=(42, -12, -80),
    left_foot=(0.12, 0, 0.22, 0),
    right_foot=(0.12, 0, -0.18, 0),
    cape=(3, 3, 0),
)

_GUARD = replace(
    STANCE, shift=(0, -0.2, 0), chest=(8, -15, 0), right=(10, -35, 0.8), weapon=(50, 25, 0), grasp=1
)
_COILED = replace(
    _GUARD,
    shift=(-0.1, -0.22, -0.2),
    hips=(0, -32, 0),
    chest=(-4, -42, 0),
    head=(-4, -15, 0),
    right=(100, -5, 0.8),
    weapon=(160, 22, 85),
    cape=(14, 10, -14),
    swell=0.15,
)
_SWEEPING = replace(
    _GUARD,
    shift=(0, -0.35, 0.35),
    hips=(8, 8, 0),
    chest=(12, 10, 0),
    right=(-25, -28, 1),
    weapon=(-10, -8, 90),
    right_foot=(0.1, 0, 0.8, 0),
    left_foot=(0.15, 0, -0.25, 20),
    cape=(6, 0, 16),
)
_SWEPT = replace(
    _SWEEPING,
    hips=(6, 32, 0),
    chest=(10, 42, 0),
    head=(4, 25, 0),
    right=(-80, -25, 0.95),
    weapon=(-125, -6, 90),
    cape=(4, 8, -24),
)

_DRAWN = replace(
    _COILED,
    shift=(0, -0.3, -0.45),
    left=(-5, 0, 1),
    right=(150, 5, 0.75),
    weapon=(-10, -2, 90),
    grasp=0,
)
_THRUST = replace(
    _SWEEPING,
    shift=(0, -0.45, 0.65),
    hips=(12, 30, 0),
    chest=(14, 32, 0),
    left=(150, -10, 1),
    right=(-10, -14, 1),
    weapon=(-2, -6, 90),
    right_foot=(0.05, 0, 1.25, 0),
    left_foot=(0.1, 0, -0.25, 45),
    cape=(14, 10, 0),
    grasp=0,
)

_KNEELING = replace(STANCE, shift=(0, -0.32, 0), chest=(22, 0, 0), head=(22, 0, 0), swell=-0.2)
_INVOKING = replace(
    STANCE,
    shift=(0, 0.4, 0),
    chest=(-14, 0, 0),
    head=(-34, 0, 0),
    left=(88, 52, 1),
    right=(88, 52, 1),
    weapon=(88, 68, 0),
    left_foot=(0, 0.35, 0, 35),
    right_foot=(0, 0.42, -0.1, 45),
    cape=(34, 20, 0),
    swell=0.7,
)
_COMMANDING = replace(
    _INVOKING, shift=(0, 0.5, 0.1), left=(70, 72, 1), right=(70, 72, 1), weapon=(80, 88, 0), swell=1
)
_BELLOWING = replace(
    STANCE,
    shift=(0, -0.15, 0),
    chest=(-20, 0, 0),
    head=(-38, 0, 0),
    left=(105, -5, 0.9),
    right=(105, -5, 0.9),
    weapon=(105, 20, -80),
    cape=(48, 20, 0),
    swell=0.6,
)
_YIELDING = replace(
    _GUARD,
    shift=(0, -0.62, -0.1),
    chest=(20, 0, 0),
    head=(32, 0, 0),
    right=(-25, 0, 0.9),
    weapon=(0, -62, 90),
    left_foot=(0.1, 0, 0.5, 0),
    right_foot=(0.1, 0, -0.95, 80),
    swell=-0.4,
)
_FALLEN = Pose(
    head=(-15, 50, 0),
    left=(80, -10, 0.95),
    right=(80, 25, 0.95),
    weapon=(90, 45, 0),
    cape=(-14, -10, 0),
    swell=-0.97,
    tumble=(87, 10, 0),
    settle=1,
)


def _stride(phase: float) -> Pose:
    cape = (14 + 4 * wave(2 * phase, 0.8), 8 + 8 * wave(2 * phase, 0.1), 6 * wave(phase, 0.45))
    return replace(marching(STANCE, 6, 3, 25)(phase), weapon=(125, -16, -80), cape=cape)


_DEATH = keyed(
    (0, STANCE),
    (0.12, _BELLOWING),
    (0.35, _YIELDING),
    (0.6, _YIELDING),
    (0.85, _FALLEN),
    (1, _FALLEN),
)


def _disdain() -> Clip:
    """Only his head gives. It comes back slowly, and his halo flares."""
    struck = replace(STANCE, chest=(-6, 18, 4), head=(-6, 58, 14), cape=(16, 8, -14), swell=-0.3)
    glaring = replace(STANCE, chest=(8, -6, 0), head=(14, 0, 0), left=(20, -10, 0.62), swell=0.45)
    return jolt(STANCE, struck, glaring)


def _go_cold() -> Clip:
    """He reaches after his halo as it gutters, and dies on his knees, huddled against the cold."""
    reaching = replace(_BELLOWING, left=(25, 72, 1), right=(80, -50, 1), weapon=(70, -14, -80))
    kneeling = replace(
        reaching,
        shift=(0, -0.66, 0.1),
        chest=(-8, 0, 0),
        left=(10, 40, 1),
        left_foot=(0.08, 0, -0.75, 84),
        right_foot=(0.08, 0, -0.8, 84),
        cape=(20, 24, 0),
        swell=-0.4,
    )
    huddled = replace(
        kneeling,
        shift=(0, -0.8, -0.1),
        chest=(34, -8, 0),
        head=(52, 0, 8),
        left=(-62, -22, 0.72),
        right=(40, -70, 0.95),
        weapon=(62, -8, -90),
        cape=(-16, 6, 0),
        swell=-0.97,
    )
    keys = ((0.125, reaching), (0.3, replace(reaching, swell=0)), (0.45, kneeling), (0.6, kneeling))
    return last_act(3.0, (0, STANCE), *keys, heap=huddled)


CLIPS = (
    Clip("idle", 3.2, breathing(STANCE, 0.03)),
    Gait(speed=3.6 / SIZE, seconds=1.0, stride=1.25, lift=0.26, heel=28).clip(_stride),
    *strike(STANCE, _GUARD, _COILED, _SWEEPING, _SWEPT, 0.9),
    *numbered(2, *strike(STANCE, _GUARD, _DRAWN, _THRUST, replace(_THRUST, cape=(8, 4, 0)), 0.9)),
    *numbered(3, *strike(STANCE, _KNEELING, _INVOKING, _COMMANDING, _INVOKING, 1.3)),
    roar(STANCE, _KNEELING, _BELLOWING),
    Clip("hit", 0.4, flinch(STANCE, 0.35)),
    Clip("death", 2.6, _DEATH),
    _disdain(),
    _go_cold(),
)
