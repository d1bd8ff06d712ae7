// Pictures of a run, which the browser saves as downloads.

import { GIF_FRAME_MS, GifRecorder } from '../../pictures/gif.ts';
import { element } from './dom.ts';
import { canvas, readFrame } from './monitor.ts';
import { notify, notifyBriefly } from './notices.ts';

const LONGEST_CLIP_MS = 60_000;

let endClip: (() => void) | undefined;

function download(blob: Blob, extension: string): void {
  const name = `${document.title}-${new Date().toISOString().slice(0, 19)}.${extension}`;
  const href = URL.createObjectURL(blob);
  element('a', { href, download: name.replaceAll(':', '-') }).click();
  URL.revokeObjectURL(href);
  notifyBriefly(`Saved a ${extension.toUpperCase()} in your downloads.`);
}

export function saveScreenshot(): void {
  canvas.toBlob((png) => png && download(png, 'png'));
}

export function toggleClip(): void {
  if (endClip) return endClip();
  const gif = new GifRecorder();
  const started = performance.now();
  const timer = setInterval(() => {
    const elapsed = performance.now() - started;
    gif.add(readFrame(), elapsed);
    if (elapsed > LONGEST_CLIP_MS) endClip?.();
  }, GIF_FRAME_MS);
  gif.add(readFrame(), 0);
  endClip = () => {
    endClip = undefined;
    clearInterval(timer);
    download(new Blob([gif.finish(performance.now() - started)!], { type: 'image/gif' }), 'gif');
  };
  notify('status', 'Filming. Shift+F8 saves the clip.');
}
