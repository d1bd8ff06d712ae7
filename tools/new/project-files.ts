// The text files of a new game.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const template = (name: string): string => readFileSync(join(import.meta.dirname, 'template', name), 'utf8');
const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

export const PLAY = `# The first star falls into the basket. Then move left.
wait 2600
keydown LEFT
wait 300
keyup LEFT
shot caught
quit
`;

const README = `# Catch the stars

\`\`\`sh
npm install          # for the editor's types and the test
npm start            # play; it reloads when you save
npm test             # compare a playthrough with test/golden, pixel for pixel
npm run test:update  # accept what the game draws now
npm run build        # write site/ and its zip, ready to upload
\`\`\`
`;

/** By path in the game's folder. `library` is how package.json asks for mode13h. */
export function projectFiles(name: string, library: string): Record<string, string> {
  return {
    'game.ts': template('game.ts'),
    'test/game.test.ts': template('game.test.ts'),
    'test/play.txt': PLAY,
    'README.md': README,
    '.gitignore': 'node_modules\nsite\nsite.zip\n*.sav\n',
    'package.json': json({
      name,
      private: true,
      type: 'module',
      scripts: {
        start: 'mode13h run game.ts',
        test: 'node --test',
        'test:update': 'node --test --test-update-snapshots',
        build: 'mode13h build game.ts --out site --zip',
      },
      devDependencies: { '@types/node': '^26', mode13h: library },
      engines: { node: '>=26' },
    }),
    'tsconfig.json': json({
      compilerOptions: {
        target: 'esnext',
        lib: ['esnext'],
        module: 'nodenext',
        types: ['node'],
        strict: true,
        allowImportingTsExtensions: true,
        skipLibCheck: true,
        noEmit: true,
      },
    }),
  };
}
