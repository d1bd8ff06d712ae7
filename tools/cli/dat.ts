// `mode13h dat`

import { parseArgs } from 'node:util';
import { counted } from '../common/counted.ts';

export const usage = `mode13h dat FILE [OPTION...]
  Lists the objects of a datafile.
  --extract DIR             saves them there instead, as PNG, WAV, MID, FLI or plain bytes
  --palette NAME            the palette of 8-bit images (default: the nearest in the file)
  --module FILE.ts          writes their indexes and types as a module instead
  --password TEXT           for an encrypted file`;

export async function main(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args,
    options: { extract: text, palette: text, module: text, password: text },
    allowPositionals: true,
  });
  if (positionals.length !== 1) throw new Error(`dat takes one datafile:\n${usage}`);
  if (values.palette !== undefined && values.extract === undefined)
    throw new Error('--palette needs --extract');
  const [file] = positionals;
  const { openEntries } = await import('../dat/entries.ts');
  const entries = openEntries(file, values.password);

  if (values.module !== undefined) {
    (await import('../dat/module.ts')).writeModule(entries, values.module);
    console.log(`Wrote ${values.module}`);
  }
  if (values.extract !== undefined) {
    const count = (await import('../dat/extract.ts')).extract(entries, values.extract, values.palette);
    console.log(`Wrote ${counted(count, 'file')} to ${values.extract}`);
  }
  if ((values.module ?? values.extract) === undefined) {
    console.log((await import('../dat/list.ts')).listing(entries));
  }
}
