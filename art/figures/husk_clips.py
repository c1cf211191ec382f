"""The husk's clips: it lopes, rears with both claws spread, and rakes them shut."""

from dataclasses import replace

from figures.pose import Clip, Gait, Motion, Pose, flinch, keyed, wave

STANCE = Pose(
    shift=(0, -0.03, -0.03),
    hips=(6, 0, 0),
    chest=(14, 0, 0),
    left=(48, -42, 0.8),
    right=(54, -46, 0.8),
    left_foot=(0.06, 0, 0.07, 0),
    right_foot=(0.06, 0, -0.08, 0),
)

_REARED = replace(
    STANCE,
    shift=(0, 0.02, -0.16),
    hips=(-8, 0, 0),
    chest=(-18, 0, 0),
    head=(-30, 0, 0),
    left=(102, 38, 0.97),
    right=(102, 38, 0.97),
    left_foot=(0.08, 0.1, 0.16, -15),
    right_foot=(0.08, 0, -0.18, 0),
)


def _idle(phase: float) -> Pose:
    sway, breath = wave(phase, 0.25), wave(2 * phase)
    return replace(
        STANCE,
        shift=(0.025 * sway, -0.045 + 0.015 * breath, -0.03),
        chest=(17 - 3 * breath, 0, -4 * sway),
        head=(3 * wave(2 * phase, 0.2), 12 * wave(phase, 0.3), 9 * wave(phase, 0.4)),
        left=(48, -42 + 6 * wave(phase, 0.35), 0.8),
        right=(54, -44 - 6 * wave(phase, 0.35), 0.8),
    )


def _lope(phase: float) -> Pose:
    swing, bounce = wave(phase, 0.25), wave(2 * phase, 0.55)
    return Pose(
        shift=(0.03 * wave(phase), -0.04 + 0.04 * bounce, 0),
        hips=(12, 10 * swing, 0),
        chest=(20 - 4 * bounce, -26 * swing, -7 * wave(phase)),
        head=(2 + 6 * wave(2 * phase, 0.2), -6 * swing, 7 * wave(phase, 0.1)),
        left=(62 - 42 * swing, -28 + 12 * swing, 0.85),
        right=(62 + 42 * swing, -28 - 12 * swing, 0.85),
    )


def _windup() -> Motion:
    gathered = replace(
        STANCE,
        shift=(0, -0.12, -0.04),
        chest=(30, 0, 0),
        head=(22, 0, 0),
        left=(15, -40, 0.65),
        right=(15, -40, 0.65),
    )
    rising = replace(_REARED, chest=(-10, 0, 0), left=(88, 28, 0.95), right=(88, 28, 0.95))
    return keyed((0, STANCE), (0.2, gathered), (0.55, rising), (1, _REARED))


def _attack() -> Motion:
    blow = Pose(
        shift=(0, -0.08, 0.22),
        hips=(20, 0, 0),
        chest=(26, 0, 0),
        head=(14, 0, 0),
        left=(4, -8, 1),
        right=(4, -14, 1),
        left_foot=(0.06, 0, 0.36, 0),
        right_foot=(0.08, 0, -0.18, 40),
    )
    crossed = replace(
        blow,
        shift=(0, -0.13, 0.25),
        chest=(36, 0, 0),
        head=(30, 0, 0),
        left=(-32, -12, 0.95),
        right=(-32, -24, 0.95),
    )
    held = replace(crossed, head=(14, 0, 8), left=(-20, -24, 0.85), right=(-20, -32, 0.85))
    return keyed((0, _REARED), (0.125, blow), (0.25, crossed), (0.55, held), (1, STANCE))


def _death() -> Motion:
    howl = replace(_REARED, head=(-55, 0, 15), left=(80, 10, 1), right=(110, 25, 1))
    buckled = replace(
        STANCE,
        shift=(0, -0.17, -0.1),
        chest=(24, 10, 10),
        head=(32, 10, 22),
        left=(80, -25, 0.9),
        right=(80, -15, 0.9),
        left_foot=(0.08, 0, -0.25, 70),
        right_foot=(0.08, 0, -0.3, 75),
    )
    heap = Pose(
        shift=(0, 0, -0.15),
        chest=(6, 0, 22),
        head=(-48, 58, 0),
        left=(80, -50, 0.9),
        right=(80, -10, 0.9),
        left_foot=(0.2, 0.08, 0.02, 30),
        right_foot=(0.1, 0, 0.02, 35),
        tumble=(86, -14, 0),
        settle=1,
    )
    bounce = replace(heap, head=(-58, 45, 0), left=(98, -40, 0.9), tumble=(76, -14, 0))
    return keyed(
        (0, STANCE),
        (0.15, howl),
        (0.42, buckled),
        (0.65, heap),
        (0.77, bounce),
        (0.9, heap),
        (1, heap),
    )


CLIPS = (
    Clip("idle", 2.4, _idle),
    Gait(speed=3.0, seconds=0.6, stride=0.58, lift=0.16, heel=40).clip(_lope),
    Clip("windup", 0.6, _windup()),
    Clip("attack", 0.7, _attack()),
    Clip("hit", 0.35, flinch(STANCE, 1.15)),
    Clip("death", 1.0, _death()),
)
