// The launcher of a built site.

import { heldReceiver } from '../link/held.ts';
import { sharedReceiver } from '../link/shared.ts';
import type { SiteBoot } from '../protocol.ts';
import { launchWith } from './launch.ts';
import { siteDisk } from './site-disk.ts';

export function launch(main: () => void): void {
  launchWith<SiteBoot>(main, ({ boot, link }, clock) => ({
    disk: siteDisk(boot),
    receive: typeof link === 'string' ? heldReceiver(link, clock) : sharedReceiver(link),
  }));
}
