"""The foreman's clips: it stomps, heaves its hammer overhead, and drives it into the floor."""

from dataclasses import replace

from figures.pose import Clip, Gait, Motion, Pose, flinch, keyed, wave

STANCE = Pose(
    shift=(0, -0.03, 0),
    chest=(2, 0, 0),
    head=(-4, 0, 0),
    left=(58, -58, 0.88),
    right=(52, -50, 0.84),
    weapon=(20, 28, 0),
    left_foot=(0.1, 0, 0.1, 0),
    right_foot=(0.1, 0, -0.1, 0),
)

_RAISED = Pose(
    shift=(-0.05, 0, -0.2),
    hips=(-6, -12, 0),
    chest=(-16, -20, -8),
    head=(-12, 0, 0),
    left=(35, 5, 0.95),
    right=(85, 62, 0.97),
    weapon=(-14, 142, 0),
    left_foot=(0.12, 0.26, 0.32, -20),
    right_foot=(0.1, 0, -0.25, 0),
)


def _idle(phase: float) -> Pose:
    breath, late = wave(phase), wave(phase, 0.15)
    return replace(
        STANCE,
        shift=(0, -0.055 + 0.025 * breath, 0),
        chest=(4.5 - 2.5 * breath, 0, 0),
        head=(-4, 12 * wave(phase, 0.25), 0),
        left=(58, -60 + 3 * late, 0.88),
        right=(52, -52 + 3 * late, 0.84),
        weapon=(20, 26 + 3 * wave(phase, 0.25), 0),
    )


def _stomp(phase: float) -> Pose:
    swing, rock = wave(phase, 0.25), wave(phase)
    return Pose(
        shift=(0.09 * rock, -0.07 + 0.05 * wave(2 * phase, 0.15), 0),
        hips=(4, 9 * swing, 0),
        chest=(5, -20 * swing, -6 * rock),
        head=(-2 + 3 * wave(2 * phase, 0.7), 0, -3 * rock),
        left=(68 - 40 * swing, -52, 0.88),
        right=(56 + 16 * swing, -48, 0.84),
        weapon=(20 + 7 * swing, 36 + 5 * wave(2 * phase, 0.35), 0),
    )


def _windup() -> Motion:
    braced = replace(
        STANCE,
        shift=(0, -0.16, 0),
        chest=(14, -12, 4),
        head=(8, 0, 0),
        right=(70, -52, 0.92),
        weapon=(32, 8, 0),
    )
    heaved = replace(_RAISED, chest=(-10, -14, -6), right=(70, 52, 0.92), weapon=(-8, 112, 0))
    return keyed((0, STANCE), (0.2, braced), (0.62, heaved), (1, _RAISED))


def _attack() -> Motion:
    blow = Pose(
        shift=(0, -0.2, 0),
        hips=(10, 12, 0),
        chest=(20, 24, 6),
        head=(14, 0, 0),
        left=(120, -25, 0.9),
        right=(-18, -50, 0.9),
        weapon=(-12, -2, 0),
        left_foot=(0.14, 0, 0.3, 0),
        right_foot=(0.1, 0, -0.25, 18),
    )
    over = replace(_RAISED, chest=(4, 4, 0), right=(15, 32, 1), weapon=(-12, 78, 0))
    rebound = replace(blow, shift=(0, -0.24, 0), right=(-18, -45, 0.9), weapon=(-12, 6, 0))
    stuck = replace(blow, head=(0, 0, 0), left=(95, -45, 0.9))
    return keyed(
        (0, _RAISED),
        (0.065, over),
        (0.125, blow),
        (0.2, rebound),
        (0.3, blow),
        (0.55, stuck),
        (1, STANCE),
    )


def _death() -> Motion:
    reeling = replace(flinch(STANCE)(0.2), left=(85, 15, 1), head=(-35, 25, 0))
    kneeling = Pose(
        shift=(0, -0.2, -0.15),
        chest=(12, 8, 6),
        head=(26, 0, 12),
        left=(70, -62, 1),
        right=(65, -55, 1),
        weapon=(45, 4, -80),
        left_foot=(0.1, 0, -0.5, 70),
        right_foot=(0.1, 0, -0.55, 70),
    )
    swaying = replace(kneeling, chest=(4, -6, -5), head=(34, 0, -10))
    # On its back, the furnace stays in view.
    fallen = Pose(
        shift=(0, 0, 0.3),
        head=(-20, 35, 0),
        left=(122, -8, 0.97),
        right=(110, -35, 0.97),
        weapon=(92, 20, 0),
        left_foot=(0.2, 0, -0.24, 12),
        right_foot=(0.14, 0, -0.24, 18),
        tumble=(-84, 0, 0),
        settle=1,
    )
    bounce = replace(fallen, left=(95, 0, 0.95), right=(104, -15, 0.95), tumble=(-75, 0, 0))
    return keyed(
        (0, STANCE),
        (0.12, reeling),
        (0.34, kneeling),
        (0.5, swaying),
        (0.72, fallen),
        (0.81, bounce),
        (0.92, fallen),
        (1, fallen),
    )


CLIPS = (
    Clip("idle", 2.6, _idle),
    Gait(speed=2.3, seconds=0.84, stride=0.9, lift=0.22, heel=22).clip(_stomp),
    Clip("windup", 1.0, _windup()),
    Clip("attack", 1.1, _attack()),
    Clip("hit", 0.4, flinch(STANCE, 0.5)),
    Clip("death", 1.8, _death()),
)
