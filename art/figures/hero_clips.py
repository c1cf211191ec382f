"""The hero's clips: standing, running, defending and falling, joined to the attacks."""

from dataclasses import replace

from figures.hero_attacks import ATTACKS, STANCE
from figures.hero_reactions import REACTIONS
from figures.hero_skills import SKILLS
from figures.pose import Clip, Gait, Motion, Pose, flinch, keyed, wave


def _idle(phase: float) -> Pose:
    breath, late = wave(phase), wave(phase, 0.15)
    return replace(
        STANCE,
        shift=(0, -0.045 + 0.015 * breath, 0),
        chest=(5.5 - 2.5 * breath, 2, 0),
        head=(-3 - 3 * late, 0, 0),
        left=(38, -50 + 4 * late, 0.8),
        right=(58, -50 + 4 * late, 0.86),
        weapon=(30, 8 + 4 * wave(phase, 0.25), -75),
        cape=(5 + 3 * late, 5 + 6 * wave(phase, 0.35), 4 * wave(phase, 0.6)),
    )


def _run(phase: float) -> Pose:
    swing, bounce = wave(phase, 0.25), wave(2 * phase, 0.55)
    return Pose(
        shift=(0, -0.02 + 0.05 * bounce, 0.04),
        hips=(10, 12 * swing, 0),
        chest=(10 - 2 * bounce, -28 * swing, 3 * wave(phase)),
        head=(3 + 3 * wave(2 * phase, 0.2), -4 * swing, 0),
        left=(55 - 32 * swing, -42 + 12 * swing, 0.75),
        right=(100 + 30 * swing, -42, 0.88),
        weapon=(122 + 16 * wave(phase, 0.33), 18 + 5 * bounce, -70),
        shield=(75, 15),
        cape=(30 + 8 * wave(2 * phase, 0.85), 8 + 18 * wave(2 * phase, 0.1), 9 * wave(phase, 0.45)),
    )


def _block(phase: float) -> Pose:
    return replace(
        STANCE,
        shift=(0, -0.14 + 0.012 * wave(phase), -0.03),
        hips=(4, -24, 0),
        chest=(8 - 2.5 * wave(phase), -14, 0),
        head=(8, -6, 0),
        left=(-38, -8, 0.8),
        right=(110, -35, 0.8),
        weapon=(30, 12, -75),
        shield=(38, 12),
        left_foot=(0.05, 0, 0.2, 0),
        right_foot=(0.1, 0, -0.2, 0),
        cape=(4, 6 + 5 * wave(phase, 0.3), 0),
    )


def _dodge() -> Motion:
    dive = Pose(
        shift=(0, -0.14, 0),
        hips=(20, 0, 0),
        chest=(22, 0, 0),
        head=(40, 0, 0),
        left=(35, -15, 0.8),
        right=(55, -20, 0.85),
        weapon=(85, 5, -60),
        left_foot=(0, 0, 0.1, 20),
        right_foot=(0, 0.05, -0.25, 55),
        cape=(20, 10, 0),
        tumble=(18, 0, 0),
        settle=1,
    )
    ball = replace(
        dive,
        shift=(0, -0.2, -0.1),
        chest=(42, 0, 0),
        head=(92, 0, 0),
        left=(15, -55, 0.65),
        right=(45, -55, 0.7),
        left_foot=(0, 0.12, 0.1, 50),
        right_foot=(0, 0.12, 0.06, 55),
        cape=(-4, -42, 0),
    )
    # The hips circle the middle of the curled body, so that it rolls on the spot.
    tucked = replace(ball, tumble=(70, 0, 0))
    over = replace(ball, shift=(0, -0.2, 0.12), tumble=(190, 0, 0))
    under = replace(ball, shift=(0, -0.2, 0.08), tumble=(290, 0, 0))
    up = (360, 0, 0)
    landed = replace(STANCE, shift=(0, -0.22, 0), chest=(28, 0, 0), head=(20, 0, 0), tumble=up)
    landed = replace(landed, weapon=(70, 15, -50), cape=(45, 30, 0), settle=1)
    return keyed(
        (0, STANCE),
        (0.1, dive),
        (0.25, tucked),
        (0.45, over),
        (0.625, under),
        (0.8, landed),
        (1, replace(STANCE, tumble=up)),
    )


def _death() -> Motion:
    reeling = replace(flinch(STANCE, 1.3)(0.2), left=(80, 15, 1), right=(85, 20, 1))
    kneeling = Pose(
        shift=(0, -0.24, -0.1),
        chest=(14, 0, 5),
        head=(28, 0, 10),
        left=(70, -68, 1),
        right=(70, -62, 1),
        weapon=(55, -6, -80),
        left_foot=(0.03, 0, -0.36, 80),
        right_foot=(0.05, 0, -0.4, 80),
        cape=(8, 16, 0),
    )
    swaying = replace(kneeling, chest=(22, 0, -3), head=(42, 0, 0), cape=(-6, 0, 0))
    fallen = Pose(
        shift=(0, 0, -0.15),
        head=(-16, 55, 0),
        left=(72, -25, 0.95),
        right=(66, 42, 0.95),
        weapon=(88, 50, 0),
        shield=(175, 0),
        left_foot=(0.12, 0, 0.04, 25),
        right_foot=(0.04, 0, 0.02, 30),
        cape=(-10, -14, 6),
        tumble=(86, 12, 0),
        settle=1,
    )
    landing = replace(fallen, cape=(30, 35, 0))
    bounce = replace(fallen, head=(-28, 45, 0), cape=(16, -10, 3), tumble=(80, 12, 0))
    return keyed(
        (0, STANCE),
        (0.1, reeling),
        (0.35, kneeling),
        (0.5, swaying),
        (0.7, landing),
        (0.8, bounce),
        (0.925, fallen),
        (1, fallen),
    )


CLIPS = (
    Clip("idle", 2.0, _idle),
    Gait(speed=5.5, seconds=0.56, stride=0.72, lift=0.24, heel=48).clip(_run),
    *ATTACKS,
    *SKILLS,
    Clip("block", 1.2, _block),
    Clip("dodge", 0.55, _dodge()),
    Clip("hit", 0.35, flinch(STANCE)),
    Clip("death", 1.4, _death()),
    *REACTIONS,
)
