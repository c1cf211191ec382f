"""Further flinches and deaths, fitted to a figure by its stance and by its own first ones."""

from dataclasses import replace

import numpy as np

from figures.pose import Clip, Foot, Motion, Pose, keyed
from figures.rig import Figure
from toolkit.geometry import Vec3


def _plus(base: Vec3, size: float, x: float, y: float, z: float) -> Vec3:
    return base[0] + size * x, base[1] + size * y, base[2] + size * z


def _back(foot: Foot, metres: float) -> Foot:
    return foot[0], foot[1], foot[2] - metres, foot[3]


def wrenched(stance: Pose, size: float = 1) -> Motion:
    """A blow from the side spins the shoulders, and a foot steps back to catch them."""
    struck = replace(
        stance,
        shift=_plus(stance.shift, size, -0.1, -0.04, -0.08),
        hips=_plus(stance.hips, size, -4, 16, 6),
        chest=_plus(stance.chest, size, -10, 34, 16),
        head=_plus(stance.head, size, -14, 52, 24),
        left=_plus(stance.left, size, 55, 36, 0),
        right=_plus(stance.right, size, -30, 20, 0),
        weapon=_plus(stance.weapon, size, -30, 18, 0),
        left_foot=_back(stance.left_foot, 0.2 * size),
        cape=(22, 6, -24),
    )
    rebound = replace(
        stance,
        shift=_plus(stance.shift, size, 0.02, -0.06, -0.05),
        chest=_plus(stance.chest, size, 8, -10, -5),
        head=_plus(stance.head, size, 8, -12, -6),
        left_foot=struck.left_foot,
        cape=(10, 16, 12),
    )
    return keyed((0, stance), (0.175, struck), (0.3, struck), (0.65, rebound), (1, stance))


def winded(stance: Pose, size: float = 1) -> Motion:
    """A blow to the belly folds it over."""
    folded = replace(
        stance,
        shift=_plus(stance.shift, size, 0, -0.09, -0.2),
        hips=_plus(stance.hips, size, 10, 0, 0),
        chest=_plus(stance.chest, size, 28, 0, -6),
        head=_plus(stance.head, size, 44, 0, -8),
        left=_plus(stance.left, size, -40, 14, 0),
        right=_plus(stance.right, size, -20, 14, 0),
        right_foot=_back(stance.right_foot, 0.16 * size),
        cape=(24, 20, 0),
        jaw=stance.jaw + 22,
    )
    gasping = replace(
        stance,
        shift=_plus(stance.shift, size, 0, -0.02, -0.06),
        chest=_plus(stance.chest, size, -7, 0, 0),
        head=_plus(stance.head, size, -14, 0, 0),
        right_foot=folded.right_foot,
    )
    return keyed((0, stance), (0.15, folded), (0.35, folded), (0.7, gasping), (1, stance))


def mirrored(clip: Clip, name: str, swerve: float = 0) -> Clip:
    """The same to the other side, while it turns `swerve` degrees. Hands keep what they hold."""

    def flipped(turn: Vec3) -> Vec3:
        return turn[0], -turn[1], -turn[2]

    def motion(phase: float) -> Pose:
        pose = clip.motion(phase)
        return replace(
            pose,
            hips=flipped(pose.hips),
            chest=flipped(pose.chest),
            head=flipped(pose.head),
            tumble=_plus(flipped(pose.tumble), min(1, 2 * phase), 0, swerve, 0),
        )

    return Clip(name, clip.seconds, motion)


def _falling(stance: Pose, *keys: tuple[float, Pose], heap: Pose) -> Motion:
    """Through `keys`, and then into `heap` with one bounce."""
    pitch, yaw, roll = heap.tumble
    bounce = replace(heap, tumble=(0.92 * pitch, yaw, 0.92 * roll), settle=0.8)
    return keyed((0, stance), *keys, (0.7, heap), (0.8, bounce), (0.925, heap), (1, heap))


def _sprawled(dead: Pose, tumble: Vec3, forward: float) -> Pose:
    """Flat, with whatever goes out in death gone out."""
    return Pose(
        shift=(0, 0, forward),
        head=(0, -45, 0),
        left=(88, 30, 0.9),
        right=(92, -25, 0.95),
        weapon=(90, 15, 0),
        left_weapon=(90, 40, 90),
        shield=(20 if tumble[0] < 0 else 170, 0),
        left_foot=(0.06, 0, 0, 20),
        right_foot=(0.16, 0, 0, 10),
        jaw=dead.jaw,
        swell=dead.swell,
        extend=dead.extend,
        tumble=tumble,
        settle=1,
    )


def _buckle(stance: Pose, dead: Pose, leg: float) -> Motion:
    """Fold, drop to the knees, and keel over the other way from the first death."""
    way = -1 if dead.tumble[0] > 0 else 1
    knees = replace(
        stance,
        shift=(0, -0.38 * leg, 0.1 * leg),
        chest=(16 * way, -10, -8),
        head=(34 * way, -10, -14),
        left=(70, -60, 1),
        right=(70, -55, 1),
        weapon=(60, -5, stance.weapon[2]),
        left_foot=(0.05, 0, -0.45 * leg, 65),
        right_foot=(0.08, 0, -0.5 * leg, 70),
        swell=dead.swell / 2,
    )
    swaying = replace(knees, chest=(24 * way, -4, 6), head=(44 * way, 0, 10))
    heap = _sprawled(dead, (88 * way, -18, 0), 0.4 * leg * way)
    return _falling(
        stance, (0.1, winded(stance, 1.1)(0.2)), (0.3, knees), (0.45, swaying), heap=heap
    )


def _spin(stance: Pose, dead: Pose, leg: float) -> Motion:
    """Spun off its feet."""
    struck = replace(wrenched(stance, 1.2)(0.2), tumble=(0, 20, 0))
    heap = _sprawled(dead, (88 if dead.tumble[0] > 0 else -88, 235, 0), -0.3 * leg)
    reeling = replace(
        struck,
        left=(95, 20, 1),
        right=(95, 10, 1),
        weapon=(90, 30, stance.weapon[2]),
        cape=(40, 20, -25),
        tumble=(0.25 * heap.tumble[0], 165, 0),
        settle=0.3,
    )
    return _falling(stance, (0.1, struck), (0.425, reeling), heap=heap)


def _founder(stance: Pose, dead: Pose, leg: float) -> Motion:
    """A beast's forelegs give way, and then the rest."""
    paw, foot = (0.1 * leg, 0, -0.3 * leg, 75), (0.25 * leg, 0, 0.45 * leg, -70)
    knees = replace(
        stance,
        shift=(0, -0.2 * leg, 0),
        hips=(18, 0, 0),
        head=(8, 0, 8),
        left_paw=paw,
        right_paw=paw,
    )
    heap = replace(
        knees,
        shift=(0, -0.55 * leg, 0),
        hips=(2, 0, 0),
        chest=(8, 16, 0),
        head=(24, 34, 22),
        left_foot=foot,
        right_foot=foot,
        jaw=dead.jaw,
        swell=dead.swell,
        tumble=(0, 0, -16),
        settle=1,
    )
    crying = replace(knees, head=(-30, 0, 0), jaw=30)
    return _falling(stance, (0.1, wrenched(stance)(0.2)), (0.3, knees), (0.475, crying), heap=heap)


def _deaths(figure: Figure, stance: Pose, death: Clip) -> list[Clip]:
    dead, leg = death.motion(1), figure.build.hip[1]
    if figure.build.on_all_fours:
        founder = Clip("death_3", 1.1 * death.seconds, _founder(stance, dead, leg))
        return [mirrored(death, "death_2"), founder]
    if "arm_l" not in figure.bones or abs(dead.tumble[2]) > 45:
        return [mirrored(death, "death_2"), mirrored(death, "death_3", 150)]
    return [
        Clip("death_2", 1.15 * death.seconds, _buckle(stance, dead, leg)),
        Clip("death_3", death.seconds, _spin(stance, dead, leg)),
    ]


def completed(figure: Figure) -> list[Clip]:
    """A fighter's clips, with stock flinches and deaths unless it has a second of its own."""
    clips = {clip.name: clip for clip in figure.clips}
    if "hit" not in clips:
        return list(figure.clips)
    hit, added = clips["hit"], []
    stance = hit.motion(0)
    if "hit_2" not in clips:
        # As hard as its own flinch, though a giant's must still show.
        size = float(np.clip((stance.chest[0] - hit.motion(0.2).chest[0]) / 26, 0.5, 1.1))
        added += [
            Clip("hit_2", hit.seconds, wrenched(stance, size)),
            Clip("hit_3", hit.seconds, winded(stance, size)),
        ]
    if "death_2" not in clips:
        added += _deaths(figure, stance, clips["death"])
    return [*figure.clips, *added]
