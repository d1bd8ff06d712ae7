import { compileFunction } from 'node:vm';
import { FolderDisk } from '../../../hosts/headless/folder-disk.ts';
import { cpuMs } from '../machine.ts';
import { tsProgram } from '../ts-program.ts';
import type { Column } from '../types.ts';

export default {
  title: 'Node',
  async build(file, _area, scratch) {
    const program = await tsProgram(file);
    // The comment makes each text new to the engine, so that no case inherits another's optimised code.
    return (index) =>
      compileFunction(`${program} // ${index}`, ['index', 'clock', 'disk'])(
        index,
        cpuMs,
        new FolderDisk(scratch),
      );
  },
} satisfies Column;
