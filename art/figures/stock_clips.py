"""Clips that several enemies share, each fitted to a figure by a few of its own poses."""

from dataclasses import replace

from figures.pose import Clip, Motion, Pose, keyed, wave

# The game deals an enemy's damage as `attack` starts, so the blow cannot come much later.
BLOW = 0.1
# The game plays this much of a charge while the enemy moves, and the rest as it recovers.
_RUN = 0.7


def breathing(stance: Pose, bob: float = 0.015) -> Motion:
    """Rise and fall by `bob` metres, and glance about."""
    x, y, z = stance.shift

    def motion(phase: float) -> Pose:
        late = 4 * wave(phase, 0.15)
        return replace(
            stance,
            shift=(x, y + bob * (wave(phase) - 1), z),
            chest=(stance.chest[0] - 3 * wave(phase), stance.chest[1], stance.chest[2]),
            head=(stance.head[0], stance.head[1] + 14 * wave(phase, 0.25), stance.head[2]),
            left=(stance.left[0], stance.left[1] + late, stance.left[2]),
            right=(stance.right[0], stance.right[1] + late, stance.right[2]),
            weapon=(stance.weapon[0], stance.weapon[1] + late, stance.weapon[2]),
        )

    return motion


def marching(stance: Pose, lean: float, sway: float, arm: float = 0) -> Motion:
    """The body over a `Gait`: it leans, rocks by `sway` degrees, and swings its left arm."""
    x, y, z = stance.shift

    def motion(phase: float) -> Pose:
        swing, rock, bounce = wave(phase, 0.25), wave(phase), wave(2 * phase, 0.55)
        return replace(
            stance,
            shift=(x + 0.03 * rock, y + 0.03 * bounce, z),
            hips=(lean / 2, 8 * swing, 0),
            chest=(stance.chest[0] + lean / 2, stance.chest[1] - 16 * swing, -sway * rock),
            head=(stance.head[0], 0, -sway * wave(phase, 0.12)),
            left=(stance.left[0] - arm * swing, stance.left[1] + arm * swing / 2, stance.left[2]),
            weapon=(stance.weapon[0], stance.weapon[1] + 4 * bounce, stance.weapon[2]),
        )

    return motion


def strike(
    stance: Pose, gathered: Pose, poised: Pose, blow: Pose, spent: Pose, seconds: float
) -> tuple[Clip, Clip]:
    """`windup` and `attack`. The warning is nearly whole by halfway, in time to be answered."""
    rising = keyed((0, gathered), (1, poised))(0.75)
    windup = keyed((0, stance), (0.175, gathered), (0.5, rising), (1, poised))
    attack = keyed((0, poised), (BLOW, blow), (0.5, spent), (1, stance))
    return Clip("windup", seconds, windup), Clip("attack", 0.7, attack)


def charge(poised: Pose, gallop: Motion, strides: int, stance: Pose) -> Clip:
    """An `attack` that springs from `poised`, gallops `strides`, and lurches over still feet."""
    (x, y, z), (pitch, yaw, roll) = stance.shift, stance.chest
    feet = {name: value for name, value in vars(stance).items() if name.endswith(("foot", "paw"))}
    braced = replace(gallop(strides), shift=(x, y - 0.1, z - 0.1), **feet)
    lurching = replace(
        stance, shift=(x, y - 0.08, z + 0.08), chest=(pitch + 14, yaw, roll), head=(22, 0, 0)
    )

    def motion(phase: float) -> Pose:
        running = gallop(strides * phase / _RUN)
        keys = ((0.05, running), (_RUN - 0.075, running), (_RUN, braced), (0.85, lurching))
        return keyed((0, poised), *keys, (1, stance))(phase)

    return Clip("attack", 1.0, motion, slides=True)


def jolt(stance: Pose, struck: Pose, answer: Pose) -> Clip:
    """A boss's own `hit_2`: the blow, and what it makes of it."""
    keys = ((0.15, struck), (0.275, struck), (0.55, answer), (0.725, answer))
    return Clip("hit_2", 0.6, keyed((0, stance), *keys, (1, stance)))


def last_act(seconds: float, *keys: tuple[float, Pose], heap: Pose) -> Clip:
    """A boss's own `death_2`: through `keys`, and then into `heap` with one bounce."""
    pitch, yaw, roll = heap.tumble
    bounce = replace(heap, tumble=(0.93 * pitch, yaw, 0.93 * roll), settle=0.85 * heap.settle)
    ending = ((0.8, heap), (0.85, bounce), (0.925, heap), (1, heap))
    return Clip("death_2", seconds, keyed(*keys, *ending))


def numbered(number: int, *clips: Clip) -> tuple[Clip, ...]:
    """A boss's further `windup` and `attack`."""
    return tuple(replace(clip, name=f"{clip.name}_{number}") for clip in clips)


def roar(stance: Pose, gathered: Pose, bellowing: Pose) -> Clip:
    """Draw breath, then hold `bellowing` with a shaking head."""
    held = keyed((0, stance), (0.2, gathered), (0.325, bellowing), (0.8, bellowing), (1, stance))

    def motion(phase: float) -> Pose:
        pose = held(phase)
        shake = max(0, min(1, 10 * (phase - 0.3), 6 * (0.85 - phase))) * wave(8 * phase)
        pitch, yaw, roll = pose.head
        return replace(pose, head=(pitch, yaw + 6 * shake, roll + 4 * shake))

    return Clip("roar", 1.8, motion)


def collapse(stance: Pose, reeling: Pose, heap: Pose) -> Clip:
    """`death`: reel, hang for a moment, fall into `heap`, and bounce once."""
    pitch, yaw, roll = heap.tumble
    heap = replace(heap, settle=1)
    hanging = keyed((0, reeling), (1, heap))(0.2)
    bounce = replace(heap, tumble=(pitch * 0.9, yaw, roll * 0.9), settle=0.85)
    keys = ((0.15, reeling), (0.38, hanging), (0.62, heap), (0.75, bounce), (0.9, heap))
    return Clip("death", 1.1, keyed((0, stance), *keys, (1, heap)))


def flickering(clip: Clip, beats: int) -> Clip:
    """Make a flame, or whatever else swells, waver a whole number of times."""

    def motion(phase: float) -> Pose:
        pose = clip.motion(phase)
        return replace(pose, swell=pose.swell + 0.1 * wave(beats * phase, 0.25))

    return replace(clip, motion=motion)


def spinning(clip: Clip, turns: int) -> Clip:
    """Whole turns of `Pose.key`, so that what it drives never jumps between two clips."""
    return replace(clip, motion=lambda phase: replace(clip.motion(phase), key=360 * turns * phase))


def shuddering(clip: Clip, degrees: float, beats: int = 8) -> Clip:
    """A wind-up that shakes ever harder, and is level again as it ends."""

    def motion(phase: float) -> Pose:
        pose = clip.motion(phase)
        pitch, yaw, roll = pose.chest
        return replace(pose, chest=(pitch, yaw, roll + degrees * phase * wave(beats * phase, 0.25)))

    return replace(clip, motion=motion)
