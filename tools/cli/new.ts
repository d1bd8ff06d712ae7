// `mode13h new`

import { parseArgs } from 'node:util';
import { newGame } from '../new/new-game.ts';

export const usage = `mode13h new DIR
  Writes a small playable game, with a golden test and editor types. It never overwrites a file.`;

export async function main(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length !== 1) throw new Error('name one folder for the game: mode13h new DIR');
  const [folder] = positionals;
  const written = await newGame(folder);
  console.log(
    `Wrote ${written.join(', ')}.\n\nTo play, go to ${folder} and run:\n\n  npm install\n  npm start`,
  );
}
