// The high-score table, which is kept in the configuration file.

import {
  type BITMAP,
  DIALOG,
  D_EXIT,
  SCREEN_W,
  d_edit_proc,
  flush_config_file,
  get_config_int,
  get_config_string,
  set_config_int,
  set_config_string,
  sprintf,
} from 'mode13h';
import { CREAM, WHITE, YELLOW } from './colors.ts';
import { readMenuKey, wasClicked } from './controls.ts';
import { drawText } from './draw.ts';
import { runFrames } from './frames.ts';
import { button, runPanel } from './panel.ts';
import { drawBackdrop } from './title.ts';

interface Entry {
  name: string;
  score: number;
}

const FIRST_TABLE = { Lighthouse: 5000, Bonfire: 3500, Torch: 2000, Lantern: 1000, Taper: 400, Match: 10 };
const NAME_LENGTH = 10;

function loadTable(): Entry[] {
  return Object.entries(FIRST_TABLE).map(([name, score], rank) => ({
    name: get_config_string('scores', `name${rank}`, name),
    score: get_config_int('scores', `score${rank}`, score),
  }));
}

function saveTable(table: Entry[]): void {
  for (const [rank, { name, score }] of table.entries()) {
    set_config_string('scores', `name${rank}`, name);
    set_config_int('scores', `score${rank}`, score);
  }
  flush_config_file();
}

function askName(): string {
  const name = { value: '' };
  runPanel('A high score! Your name:', 216, 76, [
    DIALOG({ proc: d_edit_proc, x: 64, y: 30, w: 88, h: 8, flags: D_EXIT, d1: NAME_LENGTH, dp: name }),
    button('OK', 72, 50),
  ]);
  return name.value.trim() || 'Wick';
}

export function showScores(highlighted?: number): void {
  const table = loadTable();
  function draw(bmp: BITMAP): void {
    drawBackdrop(bmp);
    drawText(bmp, 'The brightest flames', SCREEN_W / 2, 30, WHITE);
    for (const [rank, { name, score }] of table.entries()) {
      const line = sprintf('%d. %-10s %6d', rank + 1, name, score);
      drawText(bmp, line, SCREEN_W / 2, 60 + rank * 16, rank === highlighted ? YELLOW : CREAM);
    }
  }
  runFrames(() => (readMenuKey() || wasClicked() ? 'stop' : undefined), draw);
}

/** Gives a score its place in the table if it has earned one, and says which. */
export function recordScore(score: number): number | undefined {
  const table = loadTable();
  const rank = table.findIndex((entry) => score > entry.score);
  if (rank < 0) return undefined;
  saveTable(table.toSpliced(rank, 0, { name: askName(), score }).slice(0, table.length));
  return rank;
}
