#!/usr/bin/env python3
"""Render Granary's music loops, each calm and tense, as mono Ogg Vorbis files. Needs oggenc, from vorbis-tools.

A score has one word per quaver and "|" between bars: a word starts a note, "-" holds it and "." rests. A melody's words
are pitches such as F#5. An accompaniment's words count up the current chord from its root, so 0 is the root, 2 the
fifth, 3 the octave and 012 the whole triad. Every key used contains C major pentatonic, the scale of the effects.
"""

import argparse
import functools
import math
import random
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Final, NamedTuple

from make_sounds import (CHIME, KALIMBA, MARIMBA, PAW, RATE, STRING, WOODBLOCK, Partial, Samples, Voice, after, ease,
                         glide, hertz, low_pass, mix, strike, whoosh, write_wav)

# Every loop gets the average level that engine/media/mixer.cpp expects; the ceiling wins if a peak would pass it.
AVERAGE_DB: Final = -20.0
CEILING_DB: Final = -1.5
# Crotchets a minute. Added rather than multiplied, so that the slow songs gain the most.
HASTE: Final = 34
SEMITONES: Final = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
# Delays in samples. They are primes, so that the echoes never pile up into a pitch.
ECHOES: Final = (1559, 1907, 2311, 2777, 3413, 4201)

BANJO: Final = Voice(tuple(Partial(n, n ** -0.9, n ** -0.75) for n in range(1, 9)), 0.002)
# A steel plate over a box that rings at its octaves.
GLASS: Final = Voice(
    (Partial(1, 1, 1), Partial(2.003, 0.35, 0.7), Partial(4, 0.22, 0.35), Partial(8.02, 0.05, 0.15)), 0.002)

# Plays a MIDI note for so many seconds.
Instrument = Callable[[int, float], Samples]


class Section(NamedTuple):
    lead: Instrument
    chords: str  # one or two to a bar
    melody: str


class Part(NamedTuple):
    instrument: Instrument
    lowest: int  # each chord's root is put in the octave above this MIDI note
    gain: float
    pattern: str  # repeated throughout


class Song(NamedTuple):
    tempo: int  # crotchets a minute
    quavers: int  # in a bar
    swing: float  # how late every second quaver comes, as a share of a quaver
    reverb: float  # seconds for the room to fall by 60 dB
    sections: tuple[Section, ...]
    parts: tuple[Part, ...]
    drums: tuple[str, ...]  # lines of the letters of `drum_kit`
    beat: int = 2  # quavers


class Word(NamedTuple):
    step: int
    length: int
    text: str


def plucked(voice: Voice, decay: float, gain: float) -> Instrument:
    """Make an instrument that is struck, and damped soon after the note's end."""
    @functools.cache
    def play(note: int, seconds: float) -> Samples:
        ringing = strike(voice, note, decay, gain)[:round((seconds + decay) * RATE)]
        return [sample * ease((len(ringing) - i) / RATE / decay) for i, sample in enumerate(ringing)]
    return play


def blown(harmonics: tuple[float, ...], attack: float, vibrato: float) -> Instrument:
    """Make an instrument that holds its note; `vibrato` is in semitones, and grows as the note goes on."""
    @functools.cache
    def play(note: int, seconds: float) -> Samples:
        end = seconds + attack
        phase = 0.0
        result = []
        for i in range(round(end * RATE)):
            time = i / RATE
            phase += math.tau * hertz(note + vibrato * ease(time / 0.5) * math.sin(math.tau * 5 * time)) / RATE
            level = ease(time / attack) * ease((end - time) / (3 * attack)) * (0.7 + 0.3 * math.exp(-4 * time))
            result.append(level * sum(gain * math.sin(n * phase) for n, gain in enumerate(harmonics, 1)))
        return result
    return play


def doubled(instrument: Instrument, gain: float) -> Instrument:
    """Add the octave below, as a second rank of reeds does."""
    return lambda note, seconds: mix(instrument(note, seconds), [gain * s for s in instrument(note - 12, seconds)])


FLUTE: Final = blown((0.55, 0.12, 0.05), 0.03, 0.12)
REED: Final = blown((0.48, 0.07, 0.2, 0.03, 0.06), 0.045, 0.08)
FIDDLE: Final = blown((0.46, 0.25, 0.14, 0.09, 0.05, 0.03), 0.025, 0.18)
SQUEEZEBOX: Final = doubled(blown((0.4, 0.16, 0.17, 0.07, 0.07, 0.03), 0.018, 0.03), 0.4)
HORN: Final = blown((0.42, 0.22, 0.08, 0.03), 0.07, 0.05)
PAD: Final = blown((1, 0.25, 0.08), 0.3, 0.04)
BARS: Final = plucked(MARIMBA, 0.2, 1)
TINES: Final = plucked(KALIMBA, 0.4, 0.8)
BELLS: Final = plucked(CHIME, 0.6, 0.6)
CELESTA: Final = plucked(GLASS, 0.55, 0.75)
HARP: Final = plucked(STRING, 0.5, 1)
PIZZICATO: Final = plucked(STRING, 0.2, 1)
STACCATO: Final = plucked(STRING, 0.09, 1)
PICK: Final = plucked(BANJO, 0.2, 0.75)

STROLL: Final = Section(FLUTE, "C | Am | F | G | C | Em | F G | C", """
    E5 - G5 E5 D5 C5 D5 - | E5 - C5 - A4 - . . | A4 C5 F5 - E5 - C5 A4 | D5 - - - G4 - . . |
    E5 - G5 E5 D5 C5 D5 E5 | G5 - B4 - E5 - . . | F5 E5 C5 A4 B4 - D5 - | C5 - - - . . . .""")
CLEARING: Final = Section(FLUTE, "F | C | Dm | Am | F | C | Dm | G", """
    A5 - - G5 F5 - C5 - | G5 - - F5 E5 - C5 - | D5 E5 F5 - A4 - D5 - | C5 - E5 - - - . . |
    A5 - - G5 F5 - A5 - | G5 - E5 - C5 - E5 - | F5 - E5 - D5 - A4 - | B4 - D5 - G5 - . .""")
SWAY: Final = Section(REED, "F | Am | Bb | F | Dm | Gm | C | C", """
    A4 - - C5 F5 - | E5 - - - C5 - | D5 - - C5 Bb4 D5 | C5 - - - . . |
    A4 - - D5 F5 - | G5 - - F5 D5 - | E5 - D5 - C5 - | G4 - - - . .""")
BREEZE: Final = Section(FLUTE, "Bb | C | Am | Dm | Gm | F | Bb | C", """
    F5 - - G5 F5 D5 | G5 - - - E5 - | A5 - - G5 E5 C5 | F5 - - - . . |
    D5 - G5 - Bb5 - | A5 - - G5 F5 - | D5 - F5 - D5 - | E5 - - - . .""")
SUNSET: Final = Section(REED, "F | Am | Bb | F | Gm | C | F | F", """
    A4 - - C5 F5 - | E5 - - - A5 - | F5 - - D5 Bb4 D5 | C5 - - - A4 - |
    Bb4 - - D5 G5 - | E5 - - D5 C5 E5 | F5 - - - - - | . . . . . .""")
REEL: Final = Section(PICK, "G | G | C | G | G | Em | C D | G", """
    G4 B4 D5 B4 E5 D5 B4 - | D5 . G5 . D5 B4 A4 B4 | C5 E5 G5 E5 A5 G5 E5 - | D5 - B4 A4 B4 - . . |
    G4 B4 D5 B4 E5 D5 B4 D5 | E5 . G5 . E5 D5 B4 G4 | C5 E5 G5 E5 D5 C5 A4 F#4 | G4 - D5 - G4 - . .""")
HAYLOFT: Final = Section(FIDDLE, "C | G | Am | D | C | G | Am | D", """
    E5 - - G5 - - E5 - | D5 - - B4 - - G4 - | A4 B4 C5 - E5 - C5 - | D5 - - - A4 - . . |
    E5 - - G5 - - A5 G5 | D5 - - G5 - - B4 - | C5 - E5 - A5 - G5 - | F#5 - E5 D5 A4 - . .""")
TIPTOE: Final = Section(BELLS, "Am | Am | F | Em | Am | Dm | F | Em", """
    A4 - . C5 E5 - - - | D5 C5 B4 - A4 - - - | A4 - . C5 F5 - E5 - | B4 - - - - - . . |
    A4 - . C5 E5 - A5 - | F5 - E5 - D5 - - - | C5 - A4 - F5 - C5 - | B4 - - - G4 - - -""")
VAULT: Final = Section(FLUTE, "Dm | Am | F | C | Dm | Am | F Em | Am", """
    F4 - - - A4 - D5 - | C5 - - B4 A4 - - - | A4 - - - C5 - F5 - | E5 - - D5 C5 - . . |
    D5 - - - F5 - D5 - | E5 - C5 - A4 - - - | A4 - C5 - B4 - G4 - | A4 - - - . . . .""")
WHEEL: Final = Section(SQUEEZEBOX, "Dm | C | Dm | G | Dm | C | G Am | Dm", """
    D5 - A4 D5 E5 F5 | E5 - C5 G4 - C5 | D5 - A4 D5 F5 A5 | B5 - G5 D5 - . |
    A5 - F5 D5 E5 F5 | G5 - E5 C5 D5 E5 | D5 B4 G4 A4 C5 E5 | D5 - - - . .""")
MILLRACE: Final = Section(FLUTE, "F | C | G | Dm | F | C | G | Am", """
    F5 - - A5 - F5 | G5 - - E5 - C5 | B4 D5 G5 B5 - G5 | A5 - - - . . |
    A5 G5 F5 C5 - F5 | G5 F5 E5 C5 - E5 | D5 - G5 B4 - D5 | E5 - - A4 B4 C5""")
HOPPER: Final = Section(SQUEEZEBOX, "G | Dm | G | Am | F | G | C | Am", """
    B4 - - D5 - G5 | F5 - E5 D5 - A4 | B4 - - D5 - B4 | C5 - B4 A4 - . |
    A4 C5 F5 A5 - F5 | B4 D5 G5 B5 - G5 | G5 - E5 C5 - E5 | E5 - C5 A4 - .""")
SNOWFALL: Final = Section(CELESTA, "F | G | Em | Am | F | G | Am G | C", """
    C5 - - F5 - - A5 G5 | D5 - - G5 - - B4 - | B4 - - E5 - - G5 E5 | C5 - B4 - A4 - . . |
    C5 - - F5 - - A5 G5 | B5 - - G5 - - D5 - | E5 - A5 - G5 - D5 - | E5 - - - - - . .""")
HEARTH: Final = Section(HORN, "Dm | Am | F | C | Dm | Em | F | G", """
    F4 - A4 - D5 - - C5 | C5 - - - A4 - E4 - | F4 - A4 - C5 - - D5 | E5 - - - - - . . |
    F5 - - E5 D5 - A4 - | B4 - - A4 G4 - B4 - | A4 - C5 - F5 - E5 - | D5 - - - B4 - . .""")

SONGS: Final = {
    # A morning walk in C major.
    "hedge": Song(112, 8, 0.12, 0.9, (STROLL, CLEARING, STROLL._replace(lead=TINES)), (
        Part(PIZZICATO, 40, 0.6, "0 - . . 2 - . . | 0 - . 0 2 - 0 ."),
        Part(BARS, 55, 0.19, ". . 012 . . . 012 . | . . 012 . . 12 . 012"),
    ), ("b . s s w . s . | b . s s w . s s",)),
    # A slow waltz in F major.
    "wheat": Song(94, 6, 0.0, 1.5, (SWAY, BREEZE, SUNSET), (
        Part(HARP, 38, 0.42, "0 - - - - -"),
        Part(HARP, 50, 0.18, ". 2 3 4 3 2 | . 0 2 3 4 2"),
        Part(PAD, 53, 0.055, "012 - - - - -"),
    ), ("b . s . s . | . . s . s s",)),
    # A swung barn dance in G major.
    "barn": Song(138, 8, 0.22, 0.6, (REEL, HAYLOFT, REEL._replace(lead=FIDDLE)), (
        Part(PIZZICATO, 38, 0.65, "0 - . . 2 - . . | 0 - . . 2 - . . | 0 - . . 2 - . . | 0 . 1 . 2 . 1 ."),
        Part(PICK, 52, 0.18, ". . 012 . . . 012 12"),
    ), ("b . ws s b . ws s | b . ws s b s ws w",)),
    # Tiptoeing in A minor, while the ceiling drips.
    "cellar": Song(78, 8, 0.0, 2.4, (TIPTOE, VAULT), (
        Part(PIZZICATO, 40, 0.55, "0 . . 2 0 . . . | 0 . . 2 3 . 2 ."),
        Part(PAD, 50, 0.075, "012 - - - 012 - - -"),
    ), ("b . . . s . d . | b . . . s . . . | b . . d s . . . | b . . . s . w w",)),
    # A jig in D Dorian, over a wheel that turns once a bar and clacks.
    "mill": Song(144, 6, 0.0, 0.8, (WHEEL, MILLRACE, WHEEL._replace(lead=TINES), HOPPER), (
        Part(PIZZICATO, 38, 0.6, "0 - . 2 - . | 0 - . 2 - 0"),
        Part(BARS, 50, 0.24, "0 2 3 4 3 2"),
    ), ("b . k w . k | b . k w k k | b . k w . k | b . k w d s",), beat=3),
    # A carol in F Lydian, with snow that falls in threes and twos, and a sleigh far off.
    "winter": Song(88, 8, 0.0, 2.0, (SNOWFALL, HEARTH), (
        Part(HARP, 38, 0.36, "0 - - - - - 2 -"),
        Part(TINES, 53, 0.17, "0 2 4 0 2 4 3 2"),
        Part(PAD, 55, 0.045, "012 - - - - - - -"),
        Part(BELLS, 76, 0.07, ". . . . . . . . | . . . . . 3 2 0"),
    ), ("j . . j . . j . | j . . j . . j j",)),
}

# The bass and the drums of a tense version, by the quavers in a bar and in a beat.
DRIVE: Final = {
    (8, 2): ("0 0 3 0 0 0 3 2", "Bh h Bnh h Bh h Bnh h | Bh h Bnh h Bh Bh Bnh nh"),
    (6, 2): ("0 0 3 0 3 2", "Bh h Bnh h Bnh h | Bh h Bnh h Bnh nh"),
    (6, 3): ("0 0 0 3 0 2", "Bh h h Bnh h h | Bh h Bh Bnh h nh"),
}


def tightened(song: Song) -> Song:
    """Make the tense version. It has the same bars, so the same share of either loop is the same place in the tune."""
    bass, drums = DRIVE[song.quavers, song.beat]
    stabs = " ".join("012" if step % song.beat == song.beat - 1 else "." for step in range(song.quavers))
    # The song's own bass, which is its first part, gives way.
    parts = (Part(STACCATO, song.parts[0].lowest, 0.75, bass), Part(STACCATO, 57, 0.2, stabs), *song.parts[1:])
    return song._replace(tempo=song.tempo + HASTE, swing=song.swing / 2, reverb=song.reverb / 2, parts=parts,
                         drums=(*(line.replace("b", ".") for line in song.drums), drums))


def split_bars(score: str, quavers: int) -> list[str]:
    """List a score's words, refusing a bar of the wrong length."""
    for bar in score.split("|"):
        if len(bar.split()) != quavers:
            raise ValueError(f"the bar '{bar.strip()}' does not have {quavers} quavers")
    return score.replace("|", " ").split()


def words(score: str, quavers: int, steps: int) -> Iterator[Word]:
    """Give the notes of a score that is repeated to fill `steps` quavers."""
    texts = split_bars(score, quavers)
    for step in range(steps):
        text = texts[step % len(texts)]
        if text not in ("-", "."):
            length = 1
            while texts[(step + length) % len(texts)] == "-":
                length += 1
            yield Word(step, length, text)


def pitch_class(name: str) -> int:
    return SEMITONES[name[0]] + name.count("#") - name.count("b")


def chord_note(chord: str, lowest: int, degree: int) -> int:
    root = lowest + (pitch_class(chord) - lowest) % 12
    octave, member = divmod(degree, 3)
    return root + 12 * octave + (0, 3 if chord.endswith("m") else 4, 7)[member]


def chords_by_step(song: Song) -> list[str]:
    bars = [bar.split() for section in song.sections for bar in section.chords.split("|")]
    return [bar[step * len(bar) // song.quavers] for bar in bars for step in range(song.quavers)]


def sleigh_bells() -> Samples:
    """Shake a few small bells, which never strike quite together."""
    notes = (100, 105, 103, 108, 100, 105, 103)
    return mix(*(after(0.011 * i, strike(CHIME, note, 0.035, 0.07 * 0.85 ** i)) for i, note in enumerate(notes)))


def drum_kit(quaver: float) -> dict[str, Samples]:
    return {
        "b": mix(glide((48, 33), 0.13, 0.25), strike(PAW, 50, 0.015, 0.1)),  # bass drum
        "B": mix(glide((52, 33), 0.12, 0.5), strike(PAW, 55, 0.015, 0.25)),  # the same, hit hard
        "s": whoosh(1, (4500, 5500), 0.07, 0.25),  # shaker
        "h": mix(whoosh(2, (5000, 6000), 0.04, 0.4), after(quaver / 2, whoosh(3, (5000, 6000), 0.04, 0.28))),  # twice
        "n": mix(whoosh(4, (2800, 1800), 0.08, 0.8), strike(PAW, 57, 0.02, 0.2)),  # snare
        "w": strike(WOODBLOCK, 72, 0.014, 0.13),  # woodblock
        "k": strike(WOODBLOCK, 62, 0.012, 0.15),  # the clack of a cog
        "d": glide((79, 91), 0.06, 0.12),  # water drop
        "j": sleigh_bells(),
    }


def perform(song: Song) -> Iterator[tuple[int, float, Samples]]:
    """Give every sound of a song with its step and its gain."""
    quaver = 30 / song.tempo
    start = 0
    for section in song.sections:
        steps = song.quavers * len(section.chords.split("|"))
        for step, length, text in words(section.melody, song.quavers, steps):
            note = pitch_class(text) + 12 * (int(text[-1]) + 1)
            yield start + step, 0.8, section.lead(note, length * quaver)
        start += steps
    chords = chords_by_step(song)
    for part in song.parts:
        for step, length, text in words(part.pattern, song.quavers, len(chords)):
            for degree in text:
                note = chord_note(chords[step], part.lowest, int(degree))
                yield step, part.gain, part.instrument(note, length * quaver)
    kit = drum_kit(quaver)
    for line in song.drums:
        for step, _, text in words(line, song.quavers, len(chords)):
            for drum in text:
                yield step, 1.0, kit[drum]


def add_round(loop: Samples, start: int, gain: float, samples: Samples) -> None:
    """Mix into a loop. What rings past the end comes in at the beginning, so there is no seam."""
    size = len(loop)
    for i, sample in enumerate(samples, start):
        loop[i % size] += gain * sample


def reverberate(loop: Samples, seconds: float) -> Samples:
    # Starting with the loop's end fills the room with what the previous round would have left in it.
    lead_in = round(2 * seconds * RATE)
    dull = low_pass(loop[-lead_in:] + loop, 2500)
    result = list(loop)
    for number, delay in enumerate(ECHOES):
        feedback = 10 ** (-3 * delay / RATE / seconds)
        echo = [0.0] * delay + dull[:-delay]
        for i in range(delay, len(echo)):
            echo[i] += feedback * echo[i - delay]
        add_round(result, 0, -0.07 if number % 2 else 0.07, echo[lead_in:])
    return result


def render(song: Song) -> Samples:
    quaver = 30 / song.tempo * RATE
    loop = [0.0] * round(len(chords_by_step(song)) * quaver)
    touch = random.Random(song.tempo)
    for step, gain, samples in perform(song):
        weak = step % song.beat != 0
        # The first beat comes just after the seam, where the codec's error would be heard on a loud attack.
        start = round((step + weak * song.swing) * quaver + 0.03 * RATE)
        add_round(loop, start, gain * (1 - 0.15 * weak) * (0.9 + 0.1 * touch.random()), samples)
    loop = reverberate(loop, song.reverb)
    average = math.sqrt(math.fsum(sample * sample for sample in loop) / len(loop))
    scale = min(10 ** (AVERAGE_DB / 20) / average, 10 ** (CEILING_DB / 20) / max(abs(sample) for sample in loop))
    return [sample * scale for sample in loop]


def write_ogg(path: Path, samples: Samples) -> None:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "loop.wav"
        write_wav(source, samples)
        # The serial number is random unless given, and would change the file on every run.
        # Above 11 kHz there is little but the hiss of shakers, which takes many bytes.
        subprocess.run(["oggenc", "--quiet", "--quality=3", "--advanced-encode-option=lowpass_frequency=11",
                        "--serial=1", f"--output={path}", str(source)], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).resolve().parent / "music",
                        help="where to write the files (default: music/ beside this script)")
    folder: Path = parser.parse_args().folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, song in SONGS.items():
            write_ogg(folder / f"{name}.ogg", render(song))
            write_ogg(folder / f"{name}-tense.ogg", render(tightened(song)))
    except (OSError, subprocess.CalledProcessError) as error:
        parser.exit(2, f"{parser.prog}: error: {error}\n")


if __name__ == "__main__":
    main()
