// The launcher of `mode13h run`.

import { LayeredDisk } from '../../../runtime/core/layered-disk.ts';
import { time } from '../../../runtime/system/date.ts';
import { sharedReceiver } from '../link/shared.ts';
import type { ServedBoot } from '../protocol.ts';
import { launchWith } from './launch.ts';
import { serverDisk } from './server-disk.ts';

export function launch(main: () => void): void {
  // The program's own line may lie deep under the GUI's calls.
  Object.assign(Error, { stackTraceLimit: 100 });
  launchWith<ServedBoot>(main, ({ boot, link, isRecording }) => ({
    // A replay must find the files as the recording did.
    disk: isRecording ? new LayeredDisk(serverDisk(boot), { clock: time }) : serverDisk(boot),
    receive: sharedReceiver(link as SharedArrayBuffer),
  }));
}
