import type { Frame } from '../../../runtime/video/frame.ts';
import { element, mount } from './dom.ts';

/** The modes that filled a 4:3 tube with pixels that were not square. */
const STRETCHED_MODES = ['320x200', '640x400', '320x400', '640x200', '640x350', '320x480', '360x480'];

export const canvas: HTMLCanvasElement = mount(element('canvas', { width: 320, height: 200 }));

// A desynchronized canvas skips the page's compositor, which saves time and a frame of delay.
const context = canvas.getContext('2d', { alpha: false, desynchronized: true })!;

export function showFrame({ w, h, rgba }: Frame): void {
  if (w !== canvas.width || h !== canvas.height) {
    Object.assign(canvas, { width: w, height: h });
    canvas.style.setProperty('--aspect', String(STRETCHED_MODES.includes(`${w}x${h}`) ? 4 / 3 : w / h));
  }
  context.putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), w, h), 0, 0);
  // Freeing the pixels now spares the page a full collection every few frames.
  rgba.buffer.transfer(0);
}

export function readFrame(): Frame {
  const { width: w, height: h, data } = context.getImageData(0, 0, canvas.width, canvas.height);
  return { w, h, rgba: new Uint8Array(data.buffer) };
}

export function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
}

/** Adds a button for full screen, where the browser and the embedding page allow it. */
export function offerFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const label = 'Full screen (Alt+Enter)';
  mount(element('button', { id: 'full', title: label, ariaLabel: label, onclick: toggleFullScreen }));
}
