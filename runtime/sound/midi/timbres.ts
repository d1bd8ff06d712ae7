// The recipes of the built-in instruments, and which of them plays each General MIDI program.

/** The strength of each harmonic, counted from 1. */
export type Spectrum = (harmonic: number) => number;

/** A pitched instrument. Times are in seconds. */
export interface Timbre {
  /** A note starts with the `onset` spectrum, if there is one, and takes `settle` to turn into the `body`. */
  body: Spectrum;
  onset?: Spectrum;
  settle?: number;
  /** How much hiss it starts with. */
  breath?: number;
  attack?: number;
  /** How long a held middle C takes to fade by 100 dB. Without this it never does. */
  decay?: number;
  release?: number;
  /** In cents. */
  vibrato?: number;
  /** The cents by which a second player is out of tune with the first. */
  ensemble?: number;
}

const rolloff = (harmonic: number, corner: number): number => 1 / (1 + (harmonic / corner) ** 2);

const saw =
  (corner: number): Spectrum =>
  (n) =>
    rolloff(n, corner) / n;
const square =
  (corner: number): Spectrum =>
  (n) =>
    ((n % 2) * rolloff(n, corner)) / n;
/** A string that is plucked or struck at this fraction of its length. */
const string =
  (place: number, corner: number): Spectrum =>
  (n) =>
    (Math.sin(n * Math.PI * place) * rolloff(n, corner)) / n;
/** A saw with a resonance at one harmonic. */
const nasal =
  (peak: number): Spectrum =>
  (n) =>
    (rolloff(n, 2 * peak + 4) / n) * (0.4 + 2 * rolloff(n - peak, 1.5));
const partials =
  (...levels: number[]): Spectrum =>
  (n) =>
    levels[n - 1] ?? 0;

/** The recipe of each of the 128 programs, in General MIDI's families of eight. */
export function programTimbres(): Timbre[] {
  const t = {
    piano: {
      onset: string(0.12, 7),
      body: string(0.12, 1.8),
      settle: 0.9,
      decay: 14,
      release: 0.5,
      breath: 0.01,
    },
    brightPiano: {
      onset: string(0.11, 12),
      body: string(0.12, 2.6),
      settle: 0.9,
      decay: 14,
      release: 0.5,
      ensemble: 4,
    },
    tine: {
      onset: partials(1, 0.5, 0.25, 0.1, 0, 0, 0.2),
      body: partials(1, 0.15, 0.04),
      settle: 0.7,
      decay: 14,
      release: 0.5,
    },
    harpsichord: { onset: string(0.07, 30), body: string(0.07, 9), settle: 0.6, decay: 8, release: 0.4 },
    bell: {
      onset: partials(1, 0, 0.6, 0, 0.4, 0, 0, 0.35, 0, 0, 0.2),
      body: partials(1, 0, 0.15),
      settle: 0.8,
      decay: 8,
      release: 4,
    },
    vibes: {
      onset: partials(1, 0, 0, 0.5, 0, 0, 0, 0, 0, 0.15),
      body: partials(1, 0, 0, 0.04),
      settle: 0.5,
      decay: 9,
      release: 1.5,
    },
    mallet: {
      onset: partials(1, 0, 0.2, 0.7, 0, 0, 0, 0, 0, 0.3),
      body: partials(1),
      settle: 0.12,
      decay: 2.2,
      release: 2,
      breath: 0.1,
    },
    drawbar: {
      onset: partials(1, 0.8, 1.2, 0.4, 0, 0.25),
      body: partials(1, 0.8, 0.6, 0.4, 0, 0.25, 0, 0.2),
      settle: 0.2,
      vibrato: 5,
    },
    pipes: {
      body: partials(1, 0.8, 0.4, 0.6, 0.1, 0.3, 0, 0.35, 0, 0.1, 0, 0.15),
      attack: 0.04,
      release: 0.9,
      ensemble: 4,
    },
    reeds: { body: string(0.3, 12), attack: 0.03, ensemble: 9 },
    nylon: { onset: string(0.22, 7), body: string(0.22, 1.8), settle: 0.4, decay: 8, release: 0.6 },
    steel: { onset: string(0.14, 16), body: string(0.14, 3.5), settle: 0.6, decay: 10, release: 0.6 },
    muted: { onset: string(0.2, 8), body: string(0.2, 1.5), settle: 0.12, decay: 1.8, release: 0.8 },
    distorted: { onset: square(20), body: nasal(5), settle: 0.5, decay: 40, ensemble: 7 },
    bass: { onset: saw(5), body: saw(2.2), settle: 0.35, decay: 9 },
    slap: { onset: string(0.1, 24), body: saw(2.8), settle: 0.15, decay: 7, breath: 0.08 },
    synthBass: { onset: saw(24), body: saw(4), settle: 0.25, decay: 16 },
    violin: { body: string(0.09, 8), attack: 0.06, release: 0.5, vibrato: 12 },
    timpani: {
      onset: partials(1, 0.7, 0.5, 0.3),
      body: partials(1, 0.2),
      settle: 0.25,
      decay: 3,
      release: 3,
      breath: 0.3,
    },
    strings: { body: saw(8), attack: 0.09, release: 0.9, vibrato: 5, ensemble: 11 },
    choir: {
      body: partials(0.8, 1, 0.7, 0.3, 0.06, 0.03, 0.03, 0.08, 0.05),
      attack: 0.1,
      release: 0.9,
      vibrato: 9,
      ensemble: 10,
    },
    hit: { onset: saw(20), body: saw(5), settle: 0.3, decay: 2, release: 2, breath: 0.3, ensemble: 18 },
    trumpet: { onset: saw(2), body: nasal(3), settle: 0.1, attack: 0.02, vibrato: 4 },
    horn: { onset: saw(1.5), body: saw(3.2), settle: 0.12, attack: 0.04, release: 0.4 },
    brass: { onset: saw(2), body: saw(11), settle: 0.1, attack: 0.02, ensemble: 8 },
    sax: { onset: square(4), body: string(0.36, 9), settle: 0.1, attack: 0.02, vibrato: 8, breath: 0.06 },
    oboe: { body: nasal(4), attack: 0.025, vibrato: 6 },
    clarinet: { body: square(6), attack: 0.03 },
    flute: { body: partials(1, 0.35, 0.15, 0.04), settle: 0.15, attack: 0.04, vibrato: 9, breath: 0.12 },
    whistle: { body: partials(1, 0.02, 0.04), settle: 0.1, attack: 0.025, vibrato: 14, breath: 0.05 },
    squareLead: { body: square(18), vibrato: 5 },
    sawLead: { body: saw(20), ensemble: 7 },
    pad: { body: saw(3), attack: 0.3, release: 2, ensemble: 10 },
    sweep: { onset: saw(1.5), body: saw(9), settle: 1, attack: 0.15, release: 2, ensemble: 12 },
    sitar: { onset: nasal(9), body: nasal(5), settle: 0.8, decay: 9, release: 1.5 },
    knock: { body: partials(1, 0.2, 0.4), settle: 0.04, decay: 0.7, release: 0.7, breath: 0.6 },
    hiss: { body: partials(), settle: 1.5, attack: 0.15, decay: 12, release: 1, breath: 1 },
    bang: { body: partials(), settle: 0.6, decay: 2, release: 2, breath: 1.5 },
  } satisfies Record<string, Timbre>;
  return [
    [t.piano, t.brightPiano, t.brightPiano, t.brightPiano, t.tine, t.tine, t.harpsichord, t.harpsichord],
    [t.vibes, t.bell, t.bell, t.vibes, t.mallet, t.mallet, t.bell, t.steel],
    [t.drawbar, t.drawbar, t.drawbar, t.pipes, t.reeds, t.reeds, t.oboe, t.reeds],
    [t.nylon, t.steel, t.nylon, t.steel, t.muted, t.distorted, t.distorted, t.vibes],
    [t.bass, t.bass, t.slap, t.bass, t.slap, t.slap, t.synthBass, t.synthBass],
    [t.violin, t.violin, t.violin, t.violin, t.strings, t.muted, t.nylon, t.timpani],
    [t.strings, t.strings, t.strings, t.sweep, t.choir, t.choir, t.choir, t.hit],
    [t.trumpet, t.trumpet, t.horn, t.oboe, t.horn, t.brass, t.brass, t.brass],
    [t.sax, t.sax, t.sax, t.sax, t.oboe, t.oboe, t.trumpet, t.clarinet],
    [t.flute, t.flute, t.flute, t.flute, t.flute, t.flute, t.whistle, t.whistle],
    [t.squareLead, t.sawLead, t.flute, t.clarinet, t.distorted, t.choir, t.sawLead, t.sawLead],
    [t.bell, t.pad, t.brass, t.choir, t.pad, t.sweep, t.choir, t.sweep],
    [t.vibes, t.sweep, t.bell, t.nylon, t.bell, t.pad, t.choir, t.sweep],
    [t.sitar, t.harpsichord, t.muted, t.steel, t.mallet, t.reeds, t.violin, t.oboe],
    [t.bell, t.mallet, t.mallet, t.knock, t.timpani, t.timpani, t.knock, t.hiss],
    [t.knock, t.hiss, t.hiss, t.whistle, t.squareLead, t.hiss, t.hiss, t.bang],
  ].flat();
}
