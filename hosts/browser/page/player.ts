// The page's side of a running program: it starts the Worker, feeds it input and acts on its reports.

import type { OptionalDevice } from '../../../runtime/core/host.ts';
import type { Sender, Signal } from '../link/link.ts';
import type { Chance, PadButtons, Report, Start } from '../protocol.ts';
import { element } from './dom.ts';
import { watchGamepads } from './gamepads.ts';
import { watchKeyboard } from './keyboard.ts';
import { canvas, offerFullScreen, showFrame, toggleFullScreen } from './monitor.ts';
import { dismiss, notify, showOutput } from './notices.ts';
import { watchPointer } from './pointer.ts';
import { newSoundPort, openSound, wakeSound } from './sound.ts';
import { showTouchPad } from './touch-pad.ts';

/** Put here by the bundler, so that a page with no pad has none of its code. */
declare const PAD_BUTTONS: PadButtons | undefined;

export function newChance(): Chance {
  return { seed: Math.floor(Math.random() * 2 ** 31), startTime: Math.floor(Date.now() / 1000) * 1000 };
}

export class Player {
  #running: { readonly worker: Worker; readonly link: Sender; readonly ended: AbortController } | undefined;
  readonly #onReport: (report: Report) => void;
  readonly #setMouseCapture: (isWanted: boolean) => void;

  /** `onReport` hears every report after the player has acted on it. */
  constructor(onReport: (report: Report) => void) {
    const send = (signal: Signal): void => this.send(signal);
    this.#onReport = onReport;
    addEventListener('keydown', (event) => {
      if (!event.altKey || event.key !== 'Enter') return;
      event.preventDefault();
      toggleFullScreen();
    });
    watchKeyboard(send);
    this.#setMouseCapture = watchPointer(canvas, send);
    if (PAD_BUTTONS) showTouchPad(PAD_BUTTONS, send);
    offerFullScreen();
    for (const type of ['focus', 'blur']) {
      addEventListener(type, () => send({ kind: 'focus', focused: type === 'focus' }));
    }
    addEventListener('visibilitychange', () => send({ kind: 'visibility', visible: !document.hidden }));
  }

  /** Runs a program in a Worker that has been given its script, in place of the last one. */
  start<Boot>(
    worker: Worker,
    link: Sender,
    start: Omit<Start<Boot>, 'link' | 'sound'>,
    transfer: Transferable[] = [],
  ): void {
    this.stop();
    dismiss('output', 'status', 'error');
    this.#running = { worker, link, ended: new AbortController() };
    worker.onmessage = ({ data }: MessageEvent<Report>) => this.#hear(data);
    // The launcher catches what the program throws, so this is a script that did not arrive or start.
    worker.onerror = ({ message }) =>
      this.#hear({ kind: 'crash', message: message || 'The program did not load.', stack: '', at: 0 });
    const sound = newSoundPort();
    worker.postMessage({ ...start, link: link.address, sound } satisfies Start<Boot>, [sound, ...transfer]);
    if (document.hidden) this.send({ kind: 'visibility', visible: false });
  }

  stop(): void {
    this.#running?.worker.terminate();
    this.#running?.ended.abort();
    this.#running = undefined;
    this.#setMouseCapture(false);
    newSoundPort().close();
  }

  send(signal: Signal): void {
    this.#running?.link.send(signal);
  }

  #hear(report: Report): void {
    if (report.kind === 'frame') showFrame(report);
    else if (report.kind === 'print') showOutput(report.text);
    else if (report.kind === 'title') document.title = report.title;
    else if (report.kind === 'device') this.#provide(report.device);
    else if (report.kind === 'exit' || report.kind === 'crash') this.#end(report);
    this.#onReport(report);
  }

  #provide(device: OptionalDevice): void {
    const sendPad = (event: Signal): void => {
      wakeSound();
      this.send(event);
    };
    if (device === 'sound') void openSound();
    else if (device === 'mickeys') this.#setMouseCapture(true);
    else if (this.#running) watchGamepads(sendPad, this.#running.ended.signal);
  }

  #end(report: Extract<Report, { kind: 'exit' | 'crash' }>): void {
    this.stop();
    const again = element('a', { href: '' }, 'Run it again');
    if (report.kind === 'crash') notify('error', report.message);
    else
      notify(
        'status',
        `The program has ended${report.status ? ` with status ${report.status}` : ''}. `,
        again,
      );
  }
}
