#!/usr/bin/env python3
"""Synthesise Granary's sound effects as 16-bit mono WAV files.

Most sounds are a few decaying partials, the way a struck bar or a plucked tine rings; the rest are sliding tones and
puffs of noise. The tunes keep to C major pentatonic, so sounds that overlap never clash.
"""

import argparse
import math
import random
import struct
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

RATE: Final = 44100
FULL_SCALE: Final = 32767
# engine/media/mixer.cpp expects this level, and raises it.
LOUDEST_DB: Final = -9.5

# MIDI note numbers.
C3, G3, A3 = 48, 55, 57
C4, D4, E4, G4, A4 = 60, 62, 64, 67, 69
C5, D5, E5, G5, A5 = 72, 74, 76, 79, 81
C6, D6, E6, G6, A6 = 84, 86, 88, 91, 93
C7, D7, E7 = 96, 98, 100

Samples = list[float]


class Partial(NamedTuple):
    ratio: float  # frequency, relative to the note's
    gain: float
    life: float  # decay time, relative to the note's


class Voice(NamedTuple):
    partials: tuple[Partial, ...]
    attack: float  # seconds; a longer one sounds like a softer mallet


# A marimba bar is carved so that its overtones lie near 4 and 10 times the note.
MARIMBA: Final = Voice((Partial(1, 1, 1), Partial(3.98, 0.28, 0.3), Partial(9.9, 0.05, 0.1)), 0.003)
# A tine's short overtone near 6 times the note is the "plink"; the harmonics stand in for the box.
KALIMBA: Final = Voice(
    (Partial(1, 1, 1), Partial(2, 0.2, 0.6), Partial(3, 0.07, 0.4), Partial(5.9, 0.16, 0.13)), 0.002)
# Rich in harmonics, so that bass notes still carry on a laptop's speakers.
STRING: Final = Voice(tuple(Partial(n, n ** -1.4, n ** -0.6) for n in range(1, 9)), 0.004)
# Close, inharmonic modes are heard as a knock rather than a note.
WOODBLOCK: Final = Voice(
    (Partial(1, 1, 1), Partial(1.58, 0.5, 0.7), Partial(2.57, 0.3, 0.45), Partial(4.1, 0.1, 0.3)), 0.001)
PAW: Final = Voice((Partial(1, 1, 1), Partial(1.7, 0.4, 0.7), Partial(2.9, 0.15, 0.5)), 0.005)
# The modes of a free metal bar, with a twin just off the note to make it shimmer.
CHIME: Final = Voice(
    (Partial(1, 1, 1), Partial(1.004, 0.3, 1), Partial(2.76, 0.2, 0.45), Partial(5.4, 0.05, 0.2)), 0.002)


def ease(progress: float) -> float:
    """Rise from 0 to 1 with no corner at either end, since a corner is heard as a click."""
    return 0.5 - 0.5 * math.cos(math.pi * min(progress, 1.0))


def envelope(attack: float, decay: float) -> Iterator[float]:
    # Twelve time constants end below the smallest 16-bit step, so the cut is silent.
    for i in range(round(12 * decay * RATE)):
        yield ease(i / RATE / attack) * math.exp(-i / RATE / decay)


def strike(voice: Voice, note: int, decay: float, gain: float = 1.0) -> Samples:
    """Play one note; `decay` is the seconds it takes to fall to 1/e."""
    radians = math.tau * 440 * 2 ** ((note - A4) / 12) / RATE
    layers = []
    for partial in voice.partials:
        levels = envelope(voice.attack, decay * partial.life)
        layers.append([gain * partial.gain * level * math.sin(radians * partial.ratio * i)
                       for i, level in enumerate(levels)])
    return mix(*layers)


def low_pass(samples: Samples, cutoff: float) -> Samples:
    share = 1 - math.exp(-math.tau * cutoff / RATE)
    level = 0.0
    result = []
    for sample in samples:
        level += share * (sample - level)
        result.append(level)
    return result


def rustle(seed: int, decay: float, gain: float) -> Samples:
    """Make a puff of dull noise, like sand under a paw."""
    # Only random() is promised to give the same numbers in every Python version.
    source = random.Random(seed)
    noise = [gain * level * (2 * source.random() - 1) for level in envelope(0.006, decay)]
    return low_pass(low_pass(noise, 1800), 1800)


def hertz(note: float) -> float:
    return 440 * math.pow(2, (note - A4) / 12)


def along(points: tuple[float, ...], progress: float) -> float:
    """Move smoothly through evenly spaced points as `progress` goes from 0 to 1."""
    position = progress * (len(points) - 1)
    index = min(int(position), len(points) - 2)
    return points[index] + (points[index + 1] - points[index]) * ease(position - index)


def glide(notes: tuple[float, ...], seconds: float, gain: float = 1.0) -> Samples:
    """Slide a soft whistle through two or more notes as it dies away."""
    count = round(seconds * RATE)
    phase = 0.0
    result = []
    for i in range(count):
        phase += math.tau * hertz(along(notes, i / count)) / RATE
        level = gain * ease(i / RATE / 0.006) * ease(1 - i / count)
        result.append(level * (math.sin(phase) + 0.2 * math.sin(2 * phase) + 0.06 * math.sin(3 * phase)))
    return result


def whoosh(seed: int, cutoffs: tuple[float, ...], seconds: float, gain: float = 1.0) -> Samples:
    """Swell and fade a band of noise whose centre moves through `cutoffs`, in hertz."""
    source = random.Random(seed)
    count = round(seconds * RATE)
    low = band = 0.0
    result = []
    for i in range(count):
        # A state-variable filter, which stays stable while its frequency moves.
        step = 2 * math.sin(math.pi * along(cutoffs, i / count) / RATE)
        low += step * band
        band += step * (2 * source.random() - 1 - low - 0.6 * band)
        result.append(gain * band * ease(i / count / 0.25) * ease(1 - i / count))
    return low_pass(result, 3000)


def after(seconds: float, samples: Samples) -> Samples:
    return [0.0] * round(seconds * RATE) + samples


def mix(*layers: Samples) -> Samples:
    result = [0.0] * max(map(len, layers))
    for layer in layers:
        for i, sample in enumerate(layer):
            result[i] += sample
    return result


def crackle(seed: int, count: int, seconds: float, band: tuple[float, float]) -> Samples:
    """Scatter tiny bursts of noise within a band of hertz, as snow does when it packs and leaves when they brush."""
    source = random.Random(seed)
    bursts = []
    for i in range(count):
        progress = (i + source.random()) / count
        centre = along(band, source.random())
        gain = along((0.6, 1, 0.7, 0.25), progress) * (0.4 + 0.6 * source.random())
        bursts.append(after(progress * seconds, whoosh(100 * seed + i, (centre, centre), 0.009, gain)))
    return mix(*bursts)


def finish(samples: Samples, seconds: float, peak_db: float) -> Samples:
    """Cut to length, fade both ends to silence, remove any offset and set the peak level."""
    count = round(seconds * RATE)
    padded = (samples + [0.0] * count)[:count]
    window = [ease(i / (0.001 * RATE)) * ease((count - 1 - i) / (0.3 * count)) for i in range(count)]
    # The offset is taken out under the window, so that the ends stay at zero.
    offset = math.fsum(s * w for s, w in zip(padded, window)) / math.fsum(window)
    shaped = [(s - offset) * w for s, w in zip(padded, window)]
    scale = 10 ** (min(peak_db, LOUDEST_DB) / 20) / max(abs(sample) for sample in shaped)
    return [sample * scale for sample in shaped]


def arpeggio(voice: Voice, notes: tuple[int, ...], gap: float, decay: float, gain: float = 1.0) -> Samples:
    return mix(*(after(gap * i, strike(voice, note, decay, gain)) for i, note in enumerate(notes)))


def meow() -> Samples:
    """Open and close a mouth, as one moving resonance, over a pitch that rises and sinks."""
    count = round(0.5 * RATE)
    phase = 0.0
    result = []
    for i in range(count):
        progress = i / count
        pitch = hertz(along((D5, G5, G5 - 1, E5, C5), progress) + 0.15 * math.sin(math.tau * 9 * i / RATE))
        mouth = along((700, 2200, 1600, 1050, 700), progress)
        phase += math.tau * pitch / RATE
        tone = sum(math.sin(n * phase) / n * (0.12 + 1 / (1 + ((n * pitch - mouth) / 380) ** 2)) for n in range(1, 8))
        result.append(tone * ease(progress / 0.18))
    return result


def boing() -> Samples:
    """Twang a spring: a rising pitch with a wobble that settles."""
    count = round(0.38 * RATE)
    phase = 0.0
    result = []
    for i in range(count):
        progress = i / count
        wobble = 3 * (1 - progress) * math.sin(math.tau * 19 * i / RATE)
        phase += math.tau * hertz(along((G3, G4, A4, C5), progress) + wobble) / RATE
        tone = math.sin(phase) + 0.35 * math.sin(2 * phase) + 0.15 * math.sin(3 * phase)
        result.append(tone * ease(i / RATE / 0.005) * math.exp(-2.2 * progress))
    return result


def creak() -> Samples:
    """Let wood stick and slip: tiny knocks, so close together that they blur into a groan."""
    seconds = 0.3
    source = random.Random(31)
    slips = []
    start = 0.0
    while start < seconds:
        progress = start / seconds
        gain = along((0.4, 1, 0.7, 0.9), progress) * (0.7 + 0.3 * source.random())
        slips.append(after(start, strike(WOODBLOCK, round(along((A4, D5, E5), progress)), 0.004, gain)))
        start += (0.9 + 0.2 * source.random()) / along((40, 95, 140, 70), progress)
    return mix(*slips)


def growl() -> Samples:
    """Rattle a low voice in the throat, behind a mouth that barely opens."""
    count = round(0.52 * RATE)
    phase = 0.0
    result = []
    for i in range(count):
        progress = i / count
        pitch = hertz(along((C3 - 5, C3, C3 - 1, C3 - 6), progress))
        mouth = along((350, 750, 650, 380), progress)
        phase += math.tau * pitch / RATE
        tone = sum(math.sin(n * phase) / n * (0.2 + 2 / (1 + ((n * pitch - mouth) / 220) ** 2)) for n in range(1, 17))
        rattle = 0.6 + 0.4 * math.sin(math.tau * 29 * i / RATE)
        result.append(tone * rattle * ease(progress / 0.12))
    return result


def win() -> Samples:
    """Run up the chord, skip, and land on a strummed C major."""
    run = ((0.0, G4), (0.09, C5), (0.18, E5), (0.27, G5), (0.45, A5))
    chord = (C3, G3, E4, C5)
    return mix(
        *(after(start, strike(MARIMBA, note, 0.1, 0.8)) for start, note in run),
        *(after(0.54 + 0.014 * i, strike(STRING, note, 0.36, 0.3)) for i, note in enumerate(chord)),
        strike(STRING, C4, 0.14, 0.3),
        after(0.27, strike(STRING, G3, 0.14, 0.3)),
        after(0.54, strike(KALIMBA, C6, 0.28, 0.7)),
        after(0.56, strike(MARIMBA, E5, 0.28, 0.35)))


def loss() -> Samples:
    """Slow down on the way to A minor: a sigh, not a scolding."""
    fall = ((0.0, E5), (0.17, D5), (0.36, C5))
    return mix(
        *(after(start, strike(MARIMBA, note, 0.12, 0.8)) for start, note in fall),
        after(0.6, strike(MARIMBA, A4, 0.24, 0.7)),
        after(0.61, strike(STRING, A3, 0.28, 0.3)),
        after(0.63, strike(STRING, E4, 0.28, 0.15)))


def barn_sounds() -> Iterator[tuple[str, Samples]]:
    # Jumps and landings come almost as often as steps, so they are the quietest here.
    yield "jump", finish(mix(glide((G4, E5), 0.15), whoosh(3, (700, 1600), 0.1, 0.8)), 0.16, -20)
    yield "land", finish(mix(strike(PAW, G3, 0.018), rustle(4, 0.02, 2.5)), 0.12, -22)
    yield "stomp", finish(mix(strike(PAW, A3, 0.025), after(0.02, glide((D4, D5, A4), 0.19, 0.8))), 0.22, -14)
    yield "kick", finish(mix(strike(WOODBLOCK, D5, 0.018), whoosh(5, (1800, 700), 0.17, 1.6)), 0.19, -14)
    yield "bump", finish(mix(strike(WOODBLOCK, A3, 0.028), glide((E4, G3), 0.09, 0.5)), 0.16, -15)
    splinters = arpeggio(WOODBLOCK, (E5, A4, G5, D5), 0.043, 0.013, 0.4)
    yield "crate", finish(mix(strike(WOODBLOCK, C4, 0.03), rustle(6, 0.06, 3), after(0.03, splinters)), 0.32, -13)
    grow = mix(glide((C4, C5), 0.4, 0.5), arpeggio(MARIMBA, (C5, D5, G5, A5, C6), 0.07, 0.09))
    yield "grow", finish(grow, 0.62, -13)
    shrink = mix(glide((A4, A3), 0.36, 0.5), arpeggio(MARIMBA, (A5, E5, D5, A4), 0.075, 0.06))
    yield "shrink", finish(shrink, 0.46, -14)
    yield "throw", finish(mix(whoosh(7, (600, 2000, 1100), 0.19, 3), glide((A5, D5), 0.13, 0.3)), 0.2, -18)
    boom = mix(glide((A3, C3 - 12), 0.3), low_pass(rustle(8, 0.11, 9), 700), whoosh(9, (1200, 200), 0.45, 1.5))
    yield "explosion", finish(boom, 0.55, -11)
    flag = mix(arpeggio(KALIMBA, (G5, E5, C6), 0.1, 0.14), after(0.2, arpeggio(STRING, (C4, G4), 0.015, 0.2, 0.4)))
    yield "checkpoint", finish(flag, 0.75, -13)


def maze_sounds() -> Iterator[tuple[str, Samples]]:
    squeak = mix(strike(PAW, A3, 0.03), glide((A5, D6, G5), 0.15, 0.6))
    yield "caught", finish(mix(squeak, after(0.15, arpeggio(STRING, (E4, C4, A3), 0.11, 0.09, 0.6))), 0.7, -12)
    yield "key", finish(arpeggio(CHIME, (A5, E6, D6, E6), 0.055, 0.1), 0.5, -15)
    latch = arpeggio(WOODBLOCK, (A5, D5), 0.07, 0.011)
    swing = mix(whoosh(10, (300, 700), 0.25, 1.5), arpeggio(STRING, (G3, C4), 0.12, 0.09, 0.6))
    yield "door", finish(mix(latch, after(0.13, swing)), 0.55, -14)
    ring = after(0.16, arpeggio(CHIME, (C6, C6, C6), 0.05, 0.11, 0.6))
    yield "clock", finish(mix(arpeggio(WOODBLOCK, (G5, D5), 0.08, 0.012), ring), 0.6, -14)
    dive = mix(glide((E5, G3), 0.2), whoosh(11, (1200, 300, 900), 0.34, 2), after(0.23, glide((C4, G5), 0.13, 0.8)))
    yield "burrow", finish(dive, 0.42, -16)
    squelch = mix(whoosh(12, (1000, 300), 0.14, 3), glide((G3, E4), 0.06), after(0.08, glide((A3, A4), 0.06, 0.6)))
    yield "mud", finish(squelch, 0.19, -20)
    spring = after(0.02, glide((A4, E4, G4, E4, G4, E4), 0.18, 0.3))
    snap = mix(arpeggio(WOODBLOCK, (E6, G4), 0.014, 0.012), rustle(13, 0.01, 2), spring)
    yield "trap-snap", finish(snap, 0.22, -14)
    yield "meow", finish(meow(), 0.5, -17)
    medal = mix(arpeggio(MARIMBA, (C5, G5), 0.05, 0.07), after(0.1, arpeggio(CHIME, (C6, E6), 0.03, 0.2, 0.7)))
    yield "medal", finish(medal, 0.75, -13)


def piece_sounds() -> Iterator[tuple[str, Samples]]:
    yield "push", finish(mix(whoosh(21, (350, 700, 300), 0.17, 3), strike(PAW, G3, 0.03, 0.6)), 0.19, -18)
    yield "slide", finish(mix(whoosh(22, (2600, 1500), 0.28, 1.5), glide((E6, C6), 0.2, 0.15)), 0.3, -21)
    home = after(0.06, arpeggio(MARIMBA, (C5, E5, G5), 0.06, 0.08))
    yield "store", finish(mix(strike(PAW, G3, 0.04), home), 0.42, -14)
    drops = after(0.12, glide((G4, D5), 0.05, 0.4))
    yield "splash", finish(mix(whoosh(23, (2200, 500), 0.3, 3), glide((E4, G3), 0.08), drops), 0.33, -16)
    yield "lever", finish(mix(arpeggio(WOODBLOCK, (D5, G4, C4), 0.05, 0.014), rustle(24, 0.01, 1)), 0.2, -15)
    yield "gate", finish(mix(arpeggio(WOODBLOCK, (C4, G4), 0.08, 0.02), whoosh(25, (300, 600), 0.12, 1)), 0.2, -17)
    yield "tom-step", finish(mix(strike(PAW, G3, 0.025), rustle(26, 0.012, 0.5)), 0.1, -16)


def side_sounds() -> Iterator[tuple[str, Samples]]:
    yield "spring", finish(mix(boing(), strike(PAW, G3, 0.02, 0.5)), 0.38, -15)
    yield "creak", finish(mix(creak(), after(0.29, arpeggio(WOODBLOCK, (G5, D5), 0.03, 0.008, 0.8))), 0.4, -14)
    # A climb is one grip after another, so this is as quiet as a jump.
    scratches = (after(0.03 * i, whoosh(32 + i, (4200, 2400), 0.04, 1 - 0.2 * i)) for i in range(3))
    yield "cling", finish(mix(*scratches), 0.12, -20)
    yield "growl", finish(mix(growl(), whoosh(35, (400, 900, 400), 0.5, 0.8)), 0.52, -13)
    hiss = after(0.05, whoosh(37, (4500, 5500, 4000), 0.35, 0.9))
    yield "pounce", finish(mix(whoosh(36, (300, 1500, 500), 0.3, 3), hiss), 0.4, -14)


def sounds() -> Iterator[tuple[str, Samples]]:
    """Give each sound with the name that the game loads it by."""
    # Steps play six times a second, so they are short, dull and far below everything else.
    for number, note in enumerate((D4, C4), 1):
        yield f"step-{number}", finish(mix(strike(PAW, note, 0.008), rustle(number, 0.012, 2.5)), 0.07, -23)
        crunch = crackle(40 + number, 14, 0.08, (900, 2200))
        yield f"snow-step-{number}", finish(mix(strike(PAW, note - 5, 0.01, 0.12), crunch), 0.11, -23)
    leaves = mix(crackle(43, 46, 0.34, (2500, 5500)), whoosh(44, (2600, 4200, 3000), 0.38, 0.35))
    yield "rustle", finish(leaves, 0.4, -24)
    # The ear is keener higher up, so each rung of the streak is a little quieter.
    for number, note in enumerate((G5, A5, C6, D6, E6, G6, A6, C7, D7, E7), 1):
        yield f"grain-{number}", finish(strike(KALIMBA, note, 0.075), 0.32, -13.5 - 0.5 * number)
    yield "tick", finish(strike(WOODBLOCK, G5, 0.012), 0.09, -15)
    # A double knock differs in rhythm as well as in pitch, so it is noticed among pick-ups.
    knocks = mix(strike(WOODBLOCK, D6, 0.014), after(0.09, strike(WOODBLOCK, D6, 0.016, 0.8)))
    yield "tick-urgent", finish(knocks, 0.2, -11)
    yield "win", finish(win(), 1.35, LOUDEST_DB)
    yield "loss", finish(loss(), 1.3, -12)
    yield "menu-move", finish(strike(MARIMBA, G4, 0.025), 0.11, -19)
    press = mix(strike(MARIMBA, C5, 0.04, 0.8), after(0.06, strike(MARIMBA, G5, 0.055)))
    yield "menu-press", finish(press, 0.28, -14)
    refuse = mix(strike(STRING, C4, 0.03), after(0.11, strike(STRING, A3, 0.042)))
    yield "refuse", finish(low_pass(refuse, 1200), 0.3, -15)
    yield from barn_sounds()
    yield from maze_sounds()
    yield from piece_sounds()
    yield from side_sounds()


def write_wav(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        # Native byte order: the wave module swaps it where it must.
        file.writeframes(struct.pack(f"={len(samples)}h", *(round(sample * FULL_SCALE) for sample in samples)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).resolve().parent / "sounds",
                        help="where to write the files (default: sounds/ beside this script)")
    folder: Path = parser.parse_args().folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, samples in sounds():
            write_wav(folder / f"{name}.wav", samples)
    except OSError as error:
        parser.exit(2, f"{parser.prog}: error: {error}\n")


if __name__ == "__main__":
    main()
