"""Notation, and the players that read it. Every bar has four beats, and `|` ends it.

A melody is `D4:1 A4:2 -:1`: notes or rests, each with its length in beats.
A harmony is `Dm Bb F C`, one chord to a bar. A rhythm is `X..x`: strong, silent and weak steps.
"""

from collections.abc import Callable, Iterable, Iterator

from sounds.loops.instruments import Instrument
from sounds.loops.tape import Tape
from sounds.synth import Rng, Wave, note

# A beat, a length in beats, a pitch and a strength.
Note = tuple[float, float, float, float]

_BEATS = 4
_TAKES = 3


def melody(text: str, bar: int = 0, octave: int = 0) -> list[Note]:
    notes = []
    for index, written in enumerate(text.split("|"), start=bar):
        beat = 0.0
        for name, length in (entry.split(":") for entry in written.split()):
            if name != "-":
                stress = 0.85 if beat % 2 else 1
                notes.append((_BEATS * index + beat, float(length), note(name) * 2**octave, stress))
            beat += float(length)
        if beat != _BEATS:
            raise ValueError(f"the bar `{written}` has {beat} beats")
    return notes


def _lifted(pitch: float, floor: str) -> float:
    """The same note in the octave that starts at `floor`."""
    return pitch if pitch > 0.99 * note(floor) else _lifted(2 * pitch, floor)


def _chords(harmony: str, bar: int) -> Iterator[tuple[int, list[float]]]:
    """Each chord's first beat, and its root, third and fifth."""
    for index, name in enumerate(harmony.split(), start=bar):
        root, third = note(f"{name.removesuffix('m')}0"), 3 if name.endswith("m") else 4
        yield _BEATS * index, [root * 2 ** (step / 12) for step in (0, third, 7)]


def held(harmony: str, floor: str, bar: int = 0) -> list[Note]:
    """Chords folded into one octave, so that each voice moves only by small steps."""
    return [
        (beat, _BEATS, _lifted(pitch, floor), 1)
        for beat, chord in _chords(harmony, bar)
        for pitch in chord
    ]


def broken(harmony: str, pattern: str, floor: str, bar: int = 0) -> list[Note]:
    """An arpeggio or a bass line. Digits climb the chord from its root, and `.` holds a note."""
    step = _BEATS / len(pattern)
    notes: list[Note] = []
    for beat, chord in _chords(harmony, bar):
        lift = _lifted(chord[0], floor) / chord[0]
        for index, mark in enumerate(pattern):
            if mark != ".":
                octave, tone = divmod(int(mark), 3)
                after = pattern[index + 1 :]
                length = step * (1 + len(after) - len(after.lstrip(".")))
                stress = 1 if index * step % 2 == 0 else 0.75
                notes.append((beat + index * step, length, chord[tone] * lift * 2**octave, stress))
    return notes


class Score(Tape):
    def __init__(self, rng: Rng, tempo: float, bars: int, room: float) -> None:
        super().__init__(rng, bars * _BEATS * 60 / tempo, room)
        self._beat = self.seconds / (bars * _BEATS)

    def _loosely(self, beat: float, strength: float) -> tuple[float, float]:
        """No player is exactly on time, or twice equally loud."""
        return beat * self._beat + self.rng.uniform(0, 0.008), strength * self.rng.uniform(0.85, 1)

    def play(
        self,
        instrument: Instrument,
        notes: Iterable[Note],
        level: float,
        pan: float = 0,
        wet: float = 0.7,
    ) -> None:
        takes: dict[tuple[float, float], Wave] = {}
        layers = []
        for beat, length, pitch, strength in notes:
            key = (round(pitch, 1), length)
            if key not in takes:
                takes[key] = instrument(self.rng, pitch, length * self._beat)
            layers.append((*self._loosely(beat, strength), takes[key]))
        self.lay(self.track(layers), level, pan, wet)

    def beat(
        self,
        drum: Callable[[Rng], Wave],
        rhythm: str,
        bars: Iterable[int],
        level: float,
        pan: float = 0,
    ) -> None:
        """Play the bars of `rhythm` in turn."""
        takes = [drum(self.rng) for _ in range(_TAKES)]
        patterns = rhythm.split("|")
        layers = []
        for bar in bars:
            pattern = patterns[bar % len(patterns)]
            for index, mark in enumerate(pattern):
                if mark != ".":
                    when = self._loosely(
                        _BEATS * (bar + index / len(pattern)), 1 if mark == "X" else 0.45
                    )
                    layers.append((*when, takes[self.rng.integers(_TAKES)]))
        self.lay(self.track(layers), level, pan, wet=0.35)
