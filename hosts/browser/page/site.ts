// The page of a built site.

import { heldSender } from '../link/held.ts';
import { sharedSender } from '../link/shared.ts';
import type { SiteBoot, SiteSettings } from '../protocol.ts';
import { element, mount, readSettings } from './dom.ts';
import { prepareToBlock } from './isolation.ts';
import { notify } from './notices.ts';
import { Player, newChance } from './player.ts';
import { openSaves } from './saves.ts';

const settings = readSettings<SiteSettings>();
const progress = mount(element('progress', { value: 0, ariaLabel: 'Loading' }));

function explainRefusal(): void {
  progress.remove();
  if (location.protocol === 'file:') {
    notify(
      'error',
      'This game cannot run from a file: it needs a web server. Upload this folder, or run ' +
        '"npx serve" or "python3 -m http.server" in it and open http://localhost with the port that it prints.',
    );
  } else if (!isSecureContext) {
    notify('error', 'This game needs an https:// address, or localhost.');
  } else if (window === top) {
    notify(
      'error',
      'This game needs a service worker, which this browser refuses. ' +
        'Allow this site to store data, or leave private browsing.',
    );
  } else {
    const link = element('a', { href: location.href, target: '_blank' }, 'Open it in a tab of its own.');
    notify('error', 'This browser does not let the game run inside another page. ', link);
  }
}

async function loadAssets(): Promise<ArrayBuffer> {
  if (!settings.pack) return new ArrayBuffer(0);
  const { url, size } = settings.pack;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url}`);
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, controller) {
      progress.value += chunk.length / size;
      controller.enqueue(chunk);
    },
  });
  return new Response(
    response.body!.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip')),
  ).arrayBuffer();
}

async function play(): Promise<void> {
  const state = await prepareToBlock(settings.service);
  if (state === 'refused') return explainRefusal();
  if (state === 'reload') return location.reload();
  const [pack, saves] = await Promise.all([loadAssets(), openSaves(settings.name)]);
  const player = new Player((report) => {
    progress.remove();
    if (report.kind === 'save') saves.keep(report.path, report.entry);
  });
  const boot: SiteBoot = { files: settings.files, pack, saves: saves.restored };
  const link = crossOriginIsolated ? sharedSender() : heldSender();
  player.start(new Worker(settings.program), link, { ...newChance(), args: [], isRecording: false, boot }, [
    pack,
  ]);
}

play().catch(({ message }: Error) => {
  progress.remove();
  notify('error', `The game did not load: ${message}. Reload the page to try again.`);
});
