// What the page says to the player: the program's messages, and its own.

import { element, mount } from './dom.ts';

const LONGEST_OUTPUT = 8000;
const OUTPUT_DELAY_MS = 20;
const BRIEF_MS = 3000;

type Topic = 'output' | 'status' | 'saves' | 'error';

const board = mount(element('aside', {}));
const notices = new Map<Topic, HTMLElement>();
let output = '';
let outputTimer = 0;

/** Shows a notice in place of the last one on its topic, until it is dismissed. */
export function notify(topic: Topic, ...content: (Node | string)[]): HTMLElement {
  let notice = notices.get(topic);
  if (!notice) {
    notice = element('pre', { role: topic === 'error' || topic === 'saves' ? 'alert' : 'status' });
    const close = element('button', { ariaLabel: 'Dismiss', onclick: () => dismiss(topic) }, '×');
    board.append(element('div', { className: topic }, notice, close));
    notices.set(topic, notice);
  }
  notice.replaceChildren(...content);
  return notice;
}

/** Shows a status that goes away by itself. */
export function notifyBriefly(text: string): void {
  const shown = notify('status', text).firstChild!;
  setTimeout(() => shown.isConnected && dismiss('status'), BRIEF_MS);
}

/** Adds to what the program has printed. */
export function showOutput(text: string): void {
  output = (output + text).slice(-LONGEST_OUTPUT);
  // Laying the page out for every line would freeze it under a program that prints thousands.
  outputTimer ||= setTimeout(() => {
    outputTimer = 0;
    if (!output) return;
    const notice = notify('output', output.trimEnd());
    notice.scrollTop = notice.scrollHeight;
  }, OUTPUT_DELAY_MS);
}

export function dismiss(...topics: Topic[]): void {
  for (const topic of topics) {
    notices.get(topic)?.parentElement!.remove();
    notices.delete(topic);
    if (topic === 'output') output = '';
  }
}
