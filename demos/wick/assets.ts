import {
  type BITMAP,
  type MIDI,
  PALETTE,
  type SAMPLE,
  allegro_error,
  circlefill,
  create_bitmap,
  create_sub_bitmap,
  load_bitmap,
  load_midi,
  load_sample,
  pack_fclose,
  pack_fgets,
  pack_fopen,
} from 'mode13h';
import { LIGHT_LEVELS, blendAsLight, withCandlelight } from './colors.ts';
import { TILE } from './terrain.ts';

/** A level and its look. Its picture holds the sky, two layers of scenery and the tiles, from the top down. */
export interface Stage {
  title: string;
  map: string[];
  music: MIDI;
  palette: PALETTE;
  sky: BITMAP;
  far: BITMAP;
  near: BITMAP;
  tiles: BITMAP[];
}

type Animation = 'hero' | 'flame' | 'spark' | 'drip' | 'moth' | 'spring' | 'lantern' | 'beacon' | 'glow';
type Sprites = Record<Animation, BITMAP[]> & { logo: BITMAP };

const STAGES = { wood: 'Dusk Wood', cave: 'Dripstone Cave', town: 'The Rooftops' };
const EFFECTS = ['beacon', 'hurt', 'jump', 'lantern', 'select', 'spark', 'spring', 'stomp'] as const;
const LAYER_HEIGHT = 200;

export type Effect = (typeof EFFECTS)[number];

export let stages: Stage[];
export let sprites: Sprites;
export let effects: Map<Effect, SAMPLE>;
export let titleMusic: MIDI;

function required<Asset>(asset: Asset | null): Asset {
  if (!asset) throw new Error(`${allegro_error}. Run Wick from its own folder.`);
  return asset;
}

function cells(sheet: BITMAP, y: number, first: number, length: number): BITMAP[] {
  return Array.from({ length }, (_, index) =>
    create_sub_bitmap(sheet, (first + index) * TILE, y, TILE, TILE),
  );
}

function readLines(path: string): string[] {
  const file = required(pack_fopen(path, 'r'));
  const lines = [];
  for (let line; (line = pack_fgets(file));) lines.push(line);
  pack_fclose(file);
  return lines;
}

function loadStage([name, title]: [string, string]): Stage {
  const palette = PALETTE();
  const sheet = required(load_bitmap(`data/${name}.pcx`, palette));
  const [sky, far, near] = [0, 1, 2].map((row) =>
    create_sub_bitmap(sheet, 0, row * LAYER_HEIGHT, sheet.w, LAYER_HEIGHT),
  );
  return {
    title,
    map: readLines(`data/${name}.txt`),
    music: required(load_midi(`data/${name}.mid`)),
    palette: withCandlelight(palette),
    sky,
    far,
    near,
    tiles: cells(sheet, 3 * LAYER_HEIGHT, 0, sheet.w / TILE),
  };
}

function glow(radius: number): BITMAP {
  const bmp = create_bitmap(2 * radius + 1, 2 * radius + 1);
  for (let light = 1; light <= LIGHT_LEVELS; light++)
    circlefill(bmp, radius, radius, radius * (1.28 - 0.28 * light), light);
  return bmp;
}

function loadSprites(): Sprites {
  const sheet = required(load_bitmap('data/sprites.pcx', null));
  return {
    hero: cells(sheet, 0, 0, 4),
    flame: cells(sheet, 0, 4, 4),
    spark: cells(sheet, 0, 8, 4),
    drip: cells(sheet, 0, 12, 2),
    moth: cells(sheet, 0, 14, 2),
    spring: cells(sheet, 0, 16, 1),
    lantern: cells(sheet, 0, 17, 2),
    beacon: cells(sheet, 0, 19, 1),
    logo: create_sub_bitmap(sheet, 0, TILE, 160, 56),
    glow: [38, 40, 39, 41].map(glow),
  };
}

export function loadAssets(): void {
  stages = Object.entries(STAGES).map(loadStage);
  sprites = loadSprites();
  effects = new Map(EFFECTS.map((name) => [name, required(load_sample(`data/${name}.wav`))]));
  titleMusic = required(load_midi('data/title.mid'));
  blendAsLight();
}
