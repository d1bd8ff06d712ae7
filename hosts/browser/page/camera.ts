// Pictures of a run, which the browser saves as downloads.

import { GIF_FRAME_MS, GifRecorder } from '../../pictures/gif.ts';
import type { FrameReport } from '../protocol.ts';
import { element } from './dom.ts';
import { canvas } from './monitor.ts';
import { notify, notifyBriefly } from './notices.ts';

const LONGEST_CLIP_MS = 60_000;

function download(blob: Blob, extension: string): void {
  const name = `${document.title}-${new Date().toISOString().slice(0, 19)}.${extension}`;
  const href = URL.createObjectURL(blob);
  element('a', { href, download: name.replaceAll(':', '-') }).click();
  URL.revokeObjectURL(href);
  notifyBriefly(`Saved a ${extension.toUpperCase()} in your downloads.`);
}

export class Camera {
  #frame: FrameReport | undefined;
  #endClip: (() => void) | undefined;

  see(frame: FrameReport): void {
    this.#frame = frame;
  }

  saveScreenshot(): void {
    canvas.toBlob((png) => png && download(png, 'png'));
  }

  toggleClip(): void {
    if (this.#endClip) return this.#endClip();
    const gif = new GifRecorder();
    const started = performance.now();
    let filmed: FrameReport | undefined;
    const timer = setInterval(() => {
      const elapsed = performance.now() - started;
      if (this.#frame && this.#frame !== filmed) gif.add((filmed = this.#frame), elapsed);
      if (elapsed > LONGEST_CLIP_MS) this.#endClip?.();
    }, GIF_FRAME_MS);
    this.#endClip = () => {
      this.#endClip = undefined;
      clearInterval(timer);
      const bytes = gif.finish(performance.now() - started);
      if (bytes) download(new Blob([bytes], { type: 'image/gif' }), 'gif');
      else notifyBriefly('There was nothing to film.');
    };
    notify('status', 'Filming. Shift+F8 saves the clip.');
  }
}
