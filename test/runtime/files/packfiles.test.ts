import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as fc from 'fast-check';
import {
  COLORCONV_NONE,
  ENOSPC,
  EOF,
  EROFS,
  FALSE,
  F_READ,
  F_READ_PACKED,
  F_WRITE,
  F_WRITE_NOPACK,
  F_WRITE_PACKED,
  type PACKFILE_VTABLE,
  TRUE,
  allegro_errno,
  allegro_error,
  allegro_init,
  create_lzss_pack_data,
  create_lzss_unpack_data,
  exists,
  load_bitmap,
  load_bmp_pf,
  load_datafile,
  load_pcx_pf,
  load_tga_pf,
  lzss_read,
  lzss_write,
  pack_fclose,
  pack_feof,
  pack_fgets,
  pack_fopen,
  pack_fopen_chunk,
  pack_fopen_vtable,
  pack_fread,
  pack_fwrite,
  pack_get_userdata,
  pack_getc,
  pack_putc,
  packfile_password,
  save_tga_pf,
  set_color_conversion,
} from 'mode13h';
import { run } from 'mode13h/testing';
import { beforeEach, describe, expect, test } from 'vitest';
import { FolderDisk } from '../../../hosts/headless/folder-disk.ts';
import { parseScript } from '../../../hosts/script/parse.ts';
import { DiskError } from '../../../runtime/core/disk.ts';
import { host } from '../../../runtime/core/host.ts';
import { Writer } from '../../../runtime/files/writer.ts';
import { runHeadless } from '../../../tools/runner/run.ts';
import { readFixtures } from '../formats/fixtures.ts';
import { useDisk } from '../../support/memory-disk.ts';
import { scratchFolder, scratchProgram } from '../../support/scratch.ts';

const fixtures = readFixtures();

beforeEach(() => {
  allegro_init();
  packfile_password(null);
  set_color_conversion(COLORCONV_NONE);
});

test('chunks come back as they were written, in any mode and under any password', async () => {
  const stretch = fc.tuple(fc.uint8Array({ minLength: 1, maxLength: 20 }), fc.nat(9000));
  const contents = fc
    .array(stretch)
    .map((parts) => Buffer.concat(parts.map(([pattern, size]) => Buffer.alloc(size, pattern))));
  const chunks = fc.array(fc.tuple(contents, fc.boolean()), { maxLength: 4 });
  const property = fc.property(
    chunks,
    fc.constantFrom(F_WRITE_PACKED, F_WRITE_NOPACK),
    fc.string({ unit: 'binary' }),
    (parts, mode, password) => {
      useDisk();
      packfile_password(password);
      let f = pack_fopen('a', mode)!;
      for (const [bytes, isPacked] of parts) {
        f = pack_fopen_chunk(f, isPacked)!;
        pack_fwrite(bytes, bytes.length, f);
      }
      expect(pack_fclose(f)).toBe(0);
      f = pack_fopen('a', F_READ_PACKED)!;
      for (const [bytes] of parts) {
        const back = Buffer.alloc(bytes.length);
        pack_fread(back, back.length, (f = pack_fopen_chunk(f, false)!));
        expect(back.equals(bytes)).toBe(true);
      }
      expect(pack_getc(f)).toBe(EOF);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 60 });
});

describe('nothing is lost', () => {
  const SAVING = "const f = al.pack_fopen('save', 'w'); al.pack_fputs('new', f);";
  const text = (bytes: Uint8Array | undefined) => new TextDecoder().decode(bytes);

  test.for(['', 'al.exit(3);', 'al.readkey();', "al.allegro_exit(); al.pack_fputs('er', f);"])(
    'an unclosed file is saved when the program ends with %j',
    async (ending) => {
      const { files } = await run(scratchProgram(SAVING + ending), { input: 'wait 100\nquit' });
      expect(text(files.save)).toBe(ending.includes('fputs') ? 'newer' : 'new');
    },
  );

  test('a crash in mid-save leaves the old save', async () => {
    const program = scratchProgram(`${SAVING} throw new Error('crash');`);
    const folder = dirname(program);
    writeFileSync(join(folder, 'save'), 'old');
    const launch = { script: parseScript('', 'input'), args: [], folder };
    await expect(
      runHeadless({ sources: { files: [program] }, launch, timeout: 60_000, onReport() {} }),
    ).rejects.toThrow('crash');
    expect(readFileSync(join(folder, 'save'), 'utf8')).toBe('old');
  });

  test('a disk that refuses is reported by pack_fclose', () => {
    useDisk().write = (path) => {
      throw new DiskError('ENOSPC', path);
    };
    expect(pack_fclose(pack_fopen('a', F_WRITE))).toBe(ENOSPC);
    expect(allegro_error).toBe('pack_fclose: /a: the disk is full');
  });

  test('an object of a datafile cannot be written', () => {
    useDisk(fixtures);
    expect(pack_fopen('every-type.dat#LEVEL', F_WRITE)).toBeNull();
    expect(allegro_errno.value).toBe(EROFS);
  });
});

describe('a vtable', () => {
  function memoryFile(bytes: number[]) {
    const state = { at: 0 };
    const unused = () => EOF;
    const vtable: PACKFILE_VTABLE<typeof state> = {
      pf_fclose: () => 7,
      pf_getc: (file) => (file.at < bytes.length ? bytes[file.at++] : EOF),
      pf_putc: (c) => (bytes.push(c), c),
      pf_fread(p, n, file) {
        const part = bytes.slice(file.at, file.at + n);
        p.set(part);
        file.at += part.length;
        return part.length;
      },
      pf_feof: (file) => file.at === bytes.length,
      pf_ungetc: unused,
      pf_fwrite: unused,
      pf_fseek: unused,
      pf_ferror: () => 0,
    };
    return { state, f: pack_fopen_vtable(vtable, state) };
  }

  test.for([
    ['24-runs.tga', load_tga_pf],
    ['8.pcx', load_pcx_pf],
    ['24.pcx', load_pcx_pf],
    ['4.bmp', load_bmp_pf],
  ] as const)('gives %s, and not a byte more', ([name, loader]) => {
    useDisk(fixtures);
    const { state, f } = memoryFile([...fixtures[name], 1, 2, 3]);
    expect(loader(f, null)!.dat).toEqual(load_bitmap(name, null)!.dat);
    expect(state.at).toBe(fixtures[name].length);
  });

  test('takes an image and an LZSS stream, but no chunk', () => {
    useDisk(fixtures);
    const { state, f } = memoryFile([]);
    const bmp = load_bitmap('24.bmp', null)!;
    expect(save_tga_pf(f, bmp, null)).toBe(0);
    lzss_write(f, create_lzss_pack_data(), bmp.dat.length, bmp.dat, true);
    const back = new Uint8Array(bmp.dat.length);
    expect(load_tga_pf(f, null)!.dat).toEqual(bmp.dat);
    expect(lzss_read(f, create_lzss_unpack_data(), back.length, back)).toBe(back.length);
    expect(back).toEqual(bmp.dat);
    expect([pack_feof(f), pack_fopen_chunk(f, false), pack_get_userdata(f), pack_fclose(f)]).toEqual([
      1,
      null,
      state,
      7,
    ]);
  });
});

test('"#" is the datafile at the end of the program', () => {
  const body = fixtures['packed-objects.dat'].subarray(4);
  useDisk({
    program: new Writer()
      .text('code')
      .i32be(body.length)
      .i32be(body.length)
      .append(body)
      .text('slh+')
      .i32be(body.length + 16).bytes,
  });
  expect(load_datafile('#')).toHaveLength(4);
  expect(pack_fgets(pack_fopen('#NESTED/DEEPER/TEXT', F_READ)!)).toBe('one');
});

test('an object comes from the datafile as it is now, under the password that is set now', async () => {
  const folder = scratchFolder();
  Object.assign(host, { disk: new FolderDisk(folder) });
  const seen = [];
  for (const name of ['packed-whole.dat', 'secret-old.dat']) {
    writeFileSync(join(folder, 'a.dat'), fixtures[name]);
    // Until then the disk would not vouch for the file, and nothing would be kept.
    await setTimeout(50);
    for (const password of [null, 'secret', null]) {
      packfile_password(password);
      seen.push(exists('a.dat#SAMPLE'));
    }
  }
  expect(seen).toEqual([TRUE, FALSE, TRUE, FALSE, TRUE, FALSE]);
});

test('misuse names the call and the cause', () => {
  useDisk({ a: 'text' });
  const f = pack_fopen('a', F_READ)!;
  expect(() => pack_getc(null!)).toThrow('pack_getc: the file is null; check that it opened');
  expect(() => pack_putc(0, f)).toThrow('pack_putc: a is open for reading');
  expect(() => pack_fread(new Uint8Array(2), 4, f)).toThrow('pack_fread: 4 bytes do not fit a buffer of 2');
  pack_fclose(f);
  expect(() => pack_fclose(f)).toThrow('pack_fclose: a was closed');
});
