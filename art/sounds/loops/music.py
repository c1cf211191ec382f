"""One theme in D, which opens with a rising fifth, and each place's setting of it."""

from sounds.loops.instruments import (
    anvil,
    bass,
    bell,
    choir,
    cymbal,
    fiddle,
    flute,
    hand_drum,
    harp,
    horn,
    lute,
    marimba,
    music_box,
    shaker,
    snare,
    staccato,
    strings,
    war_drum,
)
from sounds.loops.score import Score, broken, held, melody
from sounds.synth import Rng

_CALL = (
    "D4:1 A4:2 G4:.5 F4:.5 | G4:1.5 F4:.5 D4:2 | C4:1 F4:1 A4:1 C5:1 | G4:3 E4:1 |"
    "D4:1 A4:2 C5:1 | D5:1.5 C5:.5 Bb4:1 F4:1 | G4:1.5 A4:.5 Bb4:1 G4:1 | A4:3 -:1"
)
_ANSWER = (
    "D5:1 F5:2 E5:.5 D5:.5 | C5:1.5 A4:.5 F4:2 | G4:1 Bb4:1 D5:1.5 C5:.5 | A4:3 F4:1 |"
    "F4:1 Bb4:1 D5:2 | E5:1.5 D5:.5 C5:1 G4:1 | A4:1.5 G4:.5 E4:1 C#4:1 | D4:3 -:1"
)
_UNDER_CALL, _UNDER_ANSWER = "Dm Bb F C Dm Bb Gm A ", "Bb F Gm Dm Bb C A Dm "
_MINOR = _UNDER_CALL + _UNDER_ANSWER
_MAJOR = "D G F#m Em D Bm G A Bm F#m G D Bm A A D "


def _in_mode(tune: str, **changes: str) -> str:
    for written, played in changes.items():
        for octave in "45":
            tune = tune.replace(f"{written}{octave}", f"{played}{octave}")
    return tune


_BRIGHT_CALL, _BRIGHT_ANSWER = (_in_mode(tune, F="F#", C="C#", Bb="B") for tune in (_CALL, _ANSWER))


def title(rng: Rng) -> Score:
    """A lone flute over the harp, answered by the whole band."""
    s = Score(rng, tempo=76, bars=16, room=3.2)
    s.play(harp, broken(_MINOR, "02345432", "F2"), -5, pan=-0.35)
    s.play(strings, held(_MINOR, "F3"), -8, pan=0.3)
    s.play(bass, broken(_MINOR, "0", "A1"), -9, wet=0.2)
    s.play(flute, melody(_CALL, octave=1), -1, pan=0.1)
    s.play(fiddle, melody(_ANSWER, 8), 0, pan=-0.15)
    s.play(horn, melody(_ANSWER, 8, octave=-1), -3, pan=0.2)
    s.play(choir, held(_UNDER_ANSWER, "C4", 8), -8, pan=-0.2, wet=1)
    s.beat(war_drum, "X......x|X.......", range(7, 16), -8)
    s.beat(cymbal, "X", (8,), -17, pan=0.3)
    return s


def camp(rng: Rng) -> Score:
    """The theme in the major, picked out by the fire."""
    s = Score(rng, tempo=80, bars=16, room=1.8)
    s.play(lute, broken(_MAJOR, "03241324", "E2"), -4, pan=-0.3, wet=0.5)
    s.play(harp, melody(_BRIGHT_CALL, octave=1), -1, pan=0.25)
    s.play(flute, melody(_BRIGHT_ANSWER, 8), -1, pan=0.2)
    s.play(strings, held(_MAJOR, "F#3"), -14, pan=0.4)
    s.play(bass, broken(_MAJOR, "0..2", "A1"), -12, wet=0.1)
    return s


def forest(rng: Rng) -> Score:
    """Dorian, at a walk. Eight bars of birdlike scraps give the ear a rest from the tune."""
    s = Score(rng, tempo=100, bars=24, room=2.4)
    harmony = "Dm Dm G G Dm F C Am " + "Dm G F C Dm G Em Am " + "Dm F G Dm G C A Dm"
    scraps = (
        "-:4 | -:2 D5:.5 A5:1.5 | -:4 | -:2 B5:.5 A5:.5 G5:1 |"
        "-:4 | -:2 F5:.5 C6:1.5 | G5:2 -:2 | E5:2 -:2"
    )
    s.play(marimba, broken(harmony, "0.23.24.", "F3"), -5, pan=-0.4)
    s.play(lute, broken(harmony, "0..2..3.", "A1"), -6, wet=0.3)
    s.play(strings, held(harmony, "G3"), -12, pan=0.35)
    s.play(music_box, melody(scraps), -6, pan=0.4, wet=1)
    s.play(flute, melody(_in_mode(_CALL, Bb="B"), 8, octave=1), -2, pan=0.15)
    s.play(fiddle, melody(_in_mode(_ANSWER, Bb="B"), 16), -2, pan=-0.1)
    s.beat(hand_drum, "X..x..x.|X..x.xx.", range(4, 24), -11, pan=0.2)
    s.beat(shaker, ".x.X.x.X", range(8, 24), -22, pan=-0.5)
    return s


def crypt(rng: Rng) -> Score:
    """A passing bell, then the theme on a music box over a choir."""
    s = Score(rng, tempo=58, bars=12, room=5)
    harmony = "Dm Bbm Dm A " + "Dm Gm Fm Cm Dm Bbm Gm A"
    tune = _in_mode(_CALL, E="Eb").replace("F4:1 A4:1", "F4:1 Ab4:1").replace("D5:1.5", "C#5:1.5")
    s.play(choir, held(harmony, "A3"), -5, pan=-0.2, wet=1.2)
    s.play(strings, broken(harmony, "0", "C2"), -7, pan=0.2)
    s.play(
        bell, melody("D3:4 | -:4 | D3:4 | -:4 | D3:4 | -:4 | -:4 | -:4 | D3:4"), -4, pan=0.35, wet=1
    )
    s.play(music_box, melody(tune, 4, octave=1), -1, pan=0.1, wet=1)
    s.play(harp, broken(harmony, "..2.4.3.", "F2"), -10, pan=-0.45, wet=1)
    s.beat(war_drum, "Xx..........", range(4, 12), -14)
    return s


def ashlands(rng: Rng) -> Score:
    """Phrygian, as a slow march."""
    s = Score(rng, tempo=84, bars=16, room=3)
    opening, under = "Dm Eb Dm Eb Dm Eb Cm Dm ", "Dm Eb F Cm Dm Bb Gm D"
    lament = "-:4 | -:4 | A4:3 F4:1 | G4:2 Bb4:2 | A4:4 | G4:2 Eb4:2 | Eb4:3 C4:1 | D4:3 -:1"
    s.play(staccato, broken(opening + under, "00300203", "C2"), -5, pan=-0.3, wet=0.4)
    s.play(bass, broken(opening + under, "0", "A1"), -10, wet=0.1)
    s.play(choir, held(opening + under, "G3"), -9, pan=0.3, wet=1)
    s.play(fiddle, melody(lament), -4, pan=0.2, wet=1)
    s.play(horn, melody(_in_mode(_CALL, E="Eb"), 8, octave=-1), -1)
    s.beat(war_drum, "X..x..X.|X..x.xXx", range(16), -5)
    s.beat(anvil, "....|..X.", range(16), -17, pan=0.5)
    return s


def boss(rng: Rng) -> Score:
    s = Score(rng, tempo=144, bars=24, room=2)
    threat = "Dm Dm Eb Dm Dm Bb Eb A "
    stabs = (
        "D4:1.5 A4:2.5 | -:2 Ab4:.5 G4:.5 F4:1 | Eb4:1.5 Bb4:2.5 | A4:2 -:2 |"
        "D4:1.5 A4:2.5 | Bb4:1.5 F5:2.5 | Eb5:1.5 Bb4:1.5 G4:1 | A4:1.5 C#5:1.5 E5:1"
    )
    theme = f"{_CALL} | {_ANSWER}"
    s.play(staccato, broken(threat + _MINOR, "3003003020030023", "F2"), -4, pan=-0.35, wet=0.3)
    s.play(bass, broken(threat + _MINOR, "0..0..0.", "A1"), -7, wet=0.1)
    s.play(horn, melody(stabs, octave=-1) + melody(theme, 8, octave=-1), -1, pan=0.15)
    s.play(fiddle, melody(theme, 8) + melody(_ANSWER, 16, octave=1), -2, pan=-0.15)
    s.play(choir, held(threat + _MINOR, "D4"), -7, pan=0.35, wet=1)
    s.play(bell, melody("D4:4") + melody("D4:4", 4) + melody("D4:4", 8), -8, pan=-0.4)
    s.beat(war_drum, "X..X..X.|X..X.xXx", range(24), -3)
    s.beat(snare, "....X..x....X...|....X..x..x.Xxxx", range(4, 24), -11, pan=0.2)
    s.beat(cymbal, "X", (0, 8, 16, 20), -14, pan=-0.3)
    return s


def ending(rng: Rng) -> Score:
    """The title's music, turned to the major."""
    s = Score(rng, tempo=72, bars=16, room=3.4)
    s.play(harp, broken(_MAJOR, "023456543232", "F2"), -6, pan=-0.35)
    s.play(strings, held(_MAJOR, "F#3"), -7, pan=0.3)
    s.play(bass, broken(_MAJOR, "0", "A1"), -9, wet=0.2)
    s.play(horn, melody(_BRIGHT_CALL) + melody(_BRIGHT_ANSWER, 8, octave=-1), -2, pan=0.15)
    s.play(fiddle, melody(_BRIGHT_ANSWER, 8), -1, pan=-0.2)
    s.play(music_box, melody(_BRIGHT_ANSWER, 8, octave=1), -9, pan=0.45)
    s.play(choir, held(_MAJOR, "D4")[24:], -7, pan=-0.25, wet=1)
    s.beat(war_drum, "X......x|X.......", range(7, 16), -10)
    s.beat(cymbal, "X", (8, 15), -17, pan=0.3)
    return s


def _hold(rng: Rng) -> Score:
    return Score(rng, tempo=128, bars=16, room=1.8)


def hold_1(rng: Rng) -> Score:
    """The pulse: a ticking clock, and the theme's outline."""
    s = _hold(rng)
    s.play(staccato, broken(_MINOR, "00300302", "C2"), -2, pan=-0.2, wet=0.3)
    s.play(bass, broken(_MINOR, "0..0..0.", "A1"), -5, wet=0.1)
    s.play(strings, held(_MINOR, "F3"), -9, pan=0.3)
    s.play(marimba, melody(f"{_CALL} | {_ANSWER}"), -5, pan=0.25)
    s.beat(hand_drum, "X.x.X.x.", range(16), -9)
    s.beat(shaker, "xXxXxXxX", range(16), -19, pan=-0.5)
    return s


def hold_2(rng: Rng) -> Score:
    """The drive: drums and running strings."""
    s = _hold(rng)
    s.play(staccato, broken(_MINOR, "0123212301234321", "G3"), -3, pan=0.35, wet=0.5)
    s.beat(war_drum, "X..X..X.|X..X.xXx", range(16), -1)
    s.beat(snare, "....X.......X..x|....X..x....Xxxx", range(16), -9, pan=-0.2)
    s.beat(anvil, "....|...X", range(16), -15, pan=-0.5)
    return s


def hold_3(rng: Rng) -> Score:
    """The peak: the theme in full cry."""
    s = _hold(rng)
    theme = f"{_CALL} | {_ANSWER}"
    s.play(horn, melody(theme) + melody(theme, octave=-1), 0, pan=0.1)
    s.play(fiddle, melody(theme, octave=1), -7, pan=-0.3)
    s.play(choir, held(_MINOR, "D4"), -6, pan=0.3, wet=1)
    s.beat(cymbal, "X", (0, 4, 8, 12), -13, pan=-0.3)
    return s
