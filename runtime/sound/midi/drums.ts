// The recipes of the built-in drum kit.

/** A drum: a tone that falls in pitch, and noise, dying away together. */
export interface Drum {
  /** How many seconds it takes to fade by 60 dB. */
  length: number;
  /** The pitch that the tone settles on, in Hz, and how many times higher it starts. */
  pitch?: number;
  drop?: number;
  /** Whether the tone has the clashing overtones of metal. */
  isMetal?: boolean;
  /** The noise's share of the sound, and the Hz below which it is filtered out. */
  noise?: number;
  above?: number;
  level?: number;
  /** Drums of one group silence each other, as a hi-hat does when it closes. */
  group?: number;
}

export const FIRST_DRUM_KEY = 35;

const kick = (pitch: number): Drum => ({ length: 0.45, pitch, drop: 3.5, noise: 0.02, level: 1.2 });
const snare = (pitch: number): Drum => ({ length: 0.35, pitch, drop: 1.5, noise: 0.65, above: 900 });
const tom = (pitch: number): Drum => ({ length: 0.7, pitch, drop: 1.7, noise: 0.08, level: 0.9 });
const hand = (pitch: number, length: number): Drum => ({
  length,
  pitch,
  drop: 1.15,
  noise: 0.06,
  level: 0.7,
});
const wood = (pitch: number): Drum => ({ length: 0.12, pitch, noise: 0.1, above: 1500, level: 0.6 });
const metal = (pitch: number, length: number): Drum => ({ length, pitch, isMetal: true, level: 0.4 });
const shaker = (length: number, above: number): Drum => ({ length, noise: 1, above, level: 0.4 });
const cymbal = (length: number, above: number, level: number): Drum => ({
  length,
  pitch: above / 3,
  isMetal: true,
  noise: 0.85,
  above,
  level,
});
const hiHat = (length: number): Drum => ({ ...cymbal(length, 7000, 0.55), group: 1 });

/** General MIDI's kit, from the acoustic bass drum at `FIRST_DRUM_KEY` to the open triangle. */
export function drumKit(): Drum[] {
  const clap: Drum = { length: 0.25, noise: 1, above: 700, level: 0.7 };
  const [crash, ride] = [cymbal(2.6, 3500, 0.6), cymbal(2, 6000, 0.35)];
  return [
    [kick(46), kick(54), wood(480), snare(185), clap, snare(220), tom(72), hiHat(0.12), tom(88), hiHat(0.16)],
    [
      tom(104),
      hiHat(0.8),
      tom(124),
      tom(148),
      crash,
      tom(176),
      ride,
      cymbal(1.8, 2200, 0.6),
      metal(980, 1.4),
    ],
    [shaker(0.3, 5500), cymbal(1, 4500, 0.55), metal(540, 0.4), crash, shaker(0.9, 1800), ride],
    [
      hand(420, 0.18),
      hand(310, 0.22),
      hand(300, 0.1),
      hand(270, 0.35),
      hand(190, 0.4),
      snare(360),
      snare(270),
    ],
    [
      metal(880, 0.4),
      metal(660, 0.4),
      shaker(0.16, 5000),
      shaker(0.1, 6500),
      hand(2400, 0.3),
      hand(2000, 0.8),
    ],
    [
      shaker(0.12, 1800),
      shaker(0.45, 1800),
      wood(2300),
      wood(1000),
      wood(740),
      hand(620, 0.25),
      hand(330, 0.4),
    ],
    [metal(3900, 0.25), metal(3900, 1.8)],
  ].flat();
}
