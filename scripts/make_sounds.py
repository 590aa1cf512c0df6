"""Synthesises the game's sounds into assets/sounds/. Needs numpy.

Usage: python3 scripts/make_sounds.py
"""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 22_050
# The music has no high notes, so it keeps only one sample in this many.
MUSIC_STEP = 2
# Bevy's mixer plays a sound's first 512 samples at the wrong rate, so they are left silent.
LEAD_IN = 512
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
HIGHEST_PEAK = 0.8


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, *points: tuple[float, float]) -> Signal:
    """A line through points, each a fraction of the duration and a value."""
    return np.asarray(np.interp(clock(seconds) / seconds, *np.transpose(points)))


def phase(pitch: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def frequency_of(semitones_above_a4: int) -> float:
    return 440 * 2 ** (semitones_above_a4 / 12)


def pluck(seconds: float, decay: float) -> Signal:
    """An envelope that starts without a click and ends at silence."""
    time = clock(seconds)
    return np.asarray(
        (1 - np.exp(-time / 0.002)) * np.exp(-time / decay) * (1 - (time / seconds) ** 4)
    )


def noise(seconds: float, centre: float, octaves: float, seed: int) -> Signal:
    """Noise of unit power in a band."""
    white = np.random.default_rng(seed).standard_normal(len(clock(seconds)))
    frequency = np.fft.rfftfreq(len(white), 1 / RATE) + 1
    band = np.exp(-((np.log2(frequency / centre) / octaves) ** 2))
    coloured = np.fft.irfft(np.fft.rfft(white) * band, len(white))
    return np.asarray(coloured / coloured.std())


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Adds sounds, each starting at its time."""
    placed = [np.pad(sound, (round(start * RATE), 0)) for start, sound in parts]
    total = np.zeros(max(map(len, placed)))
    for sound in placed:
        total[: len(sound)] += sound
    return total


def echo(sound: Signal, seconds: float, amount: float) -> Signal:
    """Adds a soft reverberation."""
    tail = noise(seconds, 1200, 2.5, seed=1) * pluck(seconds, seconds / 5)
    return mix((0, sound), (0.02, amount * np.convolve(sound, tail / np.linalg.norm(tail))))


def bell(pitch: float, seconds: float) -> Signal:
    partials = [(1, 1.0), (2, 0.3), (3, 0.1), (4.2, 0.04)]
    turns = 2 * np.pi * pitch * clock(seconds)
    rings = (level * np.sin(n * turns) * pluck(seconds, seconds / 4 / n) for n, level in partials)
    return mix(*((0, ring) for ring in rings))


def knock(pitch: float, seconds: float) -> Signal:
    """A hollow wooden tap."""
    turns = phase(pitch * (1 + 0.25 * np.exp(-clock(seconds) / 0.008)))
    body = (np.sin(turns) + 0.3 * np.sin(2.4 * turns)) * pluck(seconds, seconds / 6)
    return body + 0.3 * noise(seconds, 3 * pitch, 1, seed=2) * pluck(seconds, 0.004)


def voice(pitch: Signal, formants: list[tuple[float, float, float]], rasp: float) -> Signal:
    """A throat: harmonics shaped by resonances, each a centre, a width and a level.

    Rasp adds unsteady pitch, breath, and the half-harmonics of a cracking voice.
    """
    seconds = len(pitch) / RATE
    pitch = pitch * (1 + (0.003 + 0.014 * rasp) * noise(seconds, 35, 1.5, seed=3))
    turns = phase(pitch)
    sound = np.zeros(len(pitch))
    for halves in range(2, 80):
        frequency = pitch * halves / 2
        gain = sum(level / (1 + ((frequency - at) / width) ** 2) for at, width, level in formants)
        gain *= (0.35 * rasp if halves % 2 else 1) * np.clip((7000 - frequency) / 2000, 0, 1)
        sound += gain * np.sin(turns * halves / 2 + halves**2)
    breath = sum(level * noise(seconds, at, 0.3, seed=round(at)) for at, _, level in formants)
    return np.asarray(sound / sound.std() + (0.05 + 0.08 * rasp) * breath * (1 + np.sin(turns)))


def hee(seconds: float, pitch: float) -> Signal:
    """The whistle of a donkey breathing in."""
    tune = pitch * curve(seconds, (0, 0.72), (0.2, 0.97), (0.75, 1.04), (1, 0.92))
    sound = voice(tune, [(1000, 300, 0.9), (2300, 400, 0.8), (3200, 400, 0.35)], rasp=0.2)
    return 0.7 * sound * curve(seconds, (0, 0), (0.2, 0.8), (0.8, 1), (1, 0))


def haw(seconds: float, pitch: float, sag: float) -> Signal:
    """The honk of a donkey breathing out, which ends `sag` times as high as it began."""
    tune = pitch * curve(seconds, (0, 1.3), (0.07, 1), (0.4, 0.97), (1, sag))
    quaver = 1 + 0.2 * (1 - sag) * curve(seconds, (0.3, 0), (1, 1)) * np.sin(38 * clock(seconds))
    sound = voice(tune * quaver, [(680, 150, 1), (1120, 170, 0.8), (2500, 300, 0.2)], rasp=0.8)
    return sound * curve(seconds, (0, 0), (0.05, 1), (0.5, 0.85), (0.8, 0.45), (1, 0))


def bray() -> Signal:
    """Three hee-haws, each lower and slower, and the last one sinking away."""
    calls = mix(
        (0.00, hee(0.30, 1000)),
        (0.30, haw(0.40, 270, 0.88)),
        (0.74, 0.9 * hee(0.33, 930)),
        (1.07, 0.9 * haw(0.46, 245, 0.85)),
        (1.62, 0.7 * hee(0.42, 820)),
        (2.04, 0.8 * haw(1.10, 220, 0.58)),
    )
    return echo(calls, 0.4, 0.18)


def hop() -> Signal:
    """Clip, clop."""
    return mix((0, knock(760, 0.11)), (0.11, 0.85 * knock(540, 0.14)))


def munch() -> Signal:
    def bite(seed: int) -> Signal:
        crackle = np.abs(noise(0.16, 110, 1.2, seed)) ** 1.5
        crunch = noise(0.16, 2000 - 250 * seed, 1.1, seed + 10) * crackle * pluck(0.16, 0.045)
        jaw = np.sin(phase(curve(0.16, (0, 190), (1, 90)))) * pluck(0.16, 0.04)
        return 0.5 * crunch + jaw

    return mix(*((0.19 * index, 0.85**index * bite(index)) for index in range(3)))


def research() -> Signal:
    """A question in four glassy notes."""
    notes = enumerate([10, 17, 15, 22])
    return echo(mix(*((0.085 * i, bell(frequency_of(n), 0.45)) for i, n in notes)), 0.35, 0.25)


def warp() -> Signal:
    """A chord wound upwards, and a sparkle where he lands."""
    turns = phase(110 * 2 ** (3.2 * curve(0.8, (0, 0), (1, 1)) ** 1.7))
    chord = sum(np.sin(ratio * turns) / ratio for ratio in (1, 1.007, 1.5, 2.01))
    flutter = 1 + 0.35 * np.sin(phase(curve(0.8, (0, 7), (1, 28))))
    swell = curve(0.8, (0, 0), (0.3, 0.5), (0.85, 1), (1, 0))
    rise = (0.4 * chord * flutter + 0.1 * noise(0.8, 1800, 1.2, seed=4)) * swell
    sparkle = [(0.76, bell(frequency_of(15), 0.5)), (0.82, bell(frequency_of(22), 0.5))]
    return echo(mix((0, rise), *sparkle), 0.4, 0.3)


def medal() -> Signal:
    """A rising major arpeggio that lands on its chord."""
    run = [(0.11 * i, bell(frequency_of(n), 0.5)) for i, n in enumerate([3, 7, 10])]
    notes = enumerate([-9, 7, 10, 15])
    chord = [(0.38 + 0.015 * i, 0.6 * bell(frequency_of(n), 1.2)) for i, n in notes]
    return echo(mix(*run, *chord), 0.4, 0.25)


def coins() -> Signal:
    """Two coins into a purse."""
    return mix((0, bell(frequency_of(26), 0.12)), (0.07, bell(frequency_of(31), 0.4)))


def market() -> Signal:
    """The bell over a shop's door."""
    rings = enumerate([22, 19, 22, 19, 27])
    swung = [(0.075 * i, 0.85**i * bell(frequency_of(n), 0.7)) for i, n in rings]
    return echo(mix(*swung), 0.3, 0.2)


def loss() -> Signal:
    """Three notes that fall."""
    notes = enumerate([-2, -6, -11])
    falling = [(0.24 * i, bell(frequency_of(n), 0.5 + 0.3 * i)) for i, n in notes]
    return echo(mix(*falling), 0.4, 0.25)


def click() -> Signal:
    return knock(1150, 0.05)


def comet() -> Signal:
    """Something icy going past: the pitch falls as it does."""
    passing = curve(0.9, (0, 0), (0.35, 1), (0.6, 0.35), (1, 0)) ** 1.5
    receding = curve(0.9, (0, 0), (0.25, 0.1), (0.55, 0.85), (1, 1))
    rush = (1 - receding) * noise(0.9, 2600, 0.8, seed=5) + receding * noise(0.9, 600, 0.9, seed=6)
    whistle = np.sin(phase(1500 - 900 * receding))
    return echo((rush + 0.6 * whistle) * passing, 0.3, 0.2)


def note() -> Signal:
    """A music box's C, which the game shifts to each star's pitch."""
    return echo(bell(frequency_of(3), 0.9), 0.3, 0.2)


def music() -> Signal:
    """Four slow chords under a lullaby, in the key of the stars' notes. It loops without a seam."""
    bar = 6.4
    chords = [[-21, -14, -5], [-24, -17, -9], [-28, -12, -9], [-26, -14, -7]]
    # Each is a beat, of eight to the bar, and a pitch.
    tune = [(0, -2), (2, -5), (3, -2), (5, 3), (8, 0), (11, -5), (13, -7), (14, -5)]
    tune += [(16, 0), (18, 3), (19, 0), (21, -2), (24, -7), (27, -5), (29, -7)]

    def held(pitch: int) -> Signal:
        turns = 2 * np.pi * frequency_of(pitch) * clock(1.5 * bar)
        tone = np.sin(turns) + 0.4 * np.sin(1.003 * turns) + 0.2 * np.sin(2 * turns)
        return np.asarray(tone * np.sin(curve(1.5 * bar, (0, 0), (1, np.pi))) ** 2)

    pads = [((i - 0.25) % 4 * bar, held(n)) for i, chord in enumerate(chords) for n in chord]
    bells = [(beat * bar / 8, 1.8 * bell(frequency_of(n), 2.6)) for beat, n in tune]
    played, length = mix(*pads, *bells), len(clock(len(chords) * bar))
    # What rings past the end comes round to the start.
    return np.asarray(np.pad(played, (0, -len(played) % length)).reshape(-1, length).sum(axis=0))


def levelled(sound: Signal, decibels: float) -> Signal:
    """Scales the loudest 50 ms to a level below full scale, unless that would clip."""
    window = round(0.05 * RATE)
    loudest = np.sqrt(np.convolve(sound**2, np.ones(window) / window).max())
    return np.asarray(
        sound * min(10 ** (decibels / 20) / loudest, HIGHEST_PEAK / np.abs(sound).max())
    )


# The more often a sound is heard, the quieter it is.
SOUNDS: list[tuple[Callable[[], Signal], float]] = [
    (music, -26),
    (click, -27),
    (hop, -26),
    (note, -20),
    (munch, -20),
    (coins, -21),
    (market, -19),
    (loss, -17),
    (research, -19),
    (comet, -19),
    (warp, -17),
    (medal, -15),
    (bray, -15),
]


def main() -> None:
    for make, decibels in SOUNDS:
        step, lead_in = (MUSIC_STEP, 0) if make is music else (1, LEAD_IN)
        sound = np.pad(levelled(make(), decibels)[::step], (lead_in, 0))
        samples = np.round(sound * 32_767).astype("<i2")
        with wave.open(str(FOLDER / f"{make.__name__}.wav"), "wb") as file:
            file.setparams((1, 2, RATE // step, 0, "NONE", ""))
            file.writeframes(np.trim_zeros(samples, "b").tobytes())


if __name__ == "__main__":
    main()
