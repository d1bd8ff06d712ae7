import type { Step } from '../../script/script.ts';
import type { Chance, RecordingPart, Report } from '../protocol.ts';
import { notify } from './notices.ts';

const SEND_INTERVAL_MS = 100;

/** A request that is to outlive its page may be no larger than this. */
const KEEP_ALIVE_BYTES = 60_000;

/** Passes a recording to the server as it is made, so that however it ends, it is already there. */
export class Recorder {
  readonly #url: string;
  readonly #chance: Chance;
  #steps: Step[] = [];
  #sent = 0;
  #reached = 0;
  #timer: number | undefined;
  #hasEnded = false;

  constructor(url: string, chance: Chance) {
    this.#url = url;
    this.#chance = chance;
    addEventListener('pagehide', () => this.#send(true));
    this.#send(false);
  }

  hear(report: Report): void {
    if (report.kind === 'record') this.#steps.push(report.step);
    else if (!('at' in report)) return;
    this.#reached = Math.max(this.#reached, report.kind === 'record' ? report.step.at : report.at);
    if (report.kind === 'exit' || report.kind === 'crash') this.#send(true);
    else this.#timer ??= setTimeout(() => this.#send(false), SEND_INTERVAL_MS);
  }

  #send(isLast: boolean): void {
    if (this.#hasEnded) return;
    const part: RecordingPart = {
      ...this.#chance,
      first: this.#sent,
      steps: this.#steps,
      reached: this.#reached,
      isLast,
    };
    const body = JSON.stringify(part);
    this.#sent += this.#steps.length;
    this.#steps = [];
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#hasEnded = isLast;
    void fetch(this.#url, { method: 'POST', body, keepalive: body.length < KEEP_ALIVE_BYTES })
      .then(async (response) => {
        if (!response.ok) throw new Error(await response.text());
      })
      .catch((error: Error) => {
        this.#hasEnded = true;
        notify('saves', `The recording has stopped: ${error.message}`);
      });
  }
}
