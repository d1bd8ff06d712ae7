// Ties JavaScript's own sources of chance to the virtual clock and a seed, so that a run can be repeated.

import { host } from '../core/host.ts';
import { now, passRead } from '../time/clock.ts';

/** A 32-bit Weyl sequence through an integer hash: small, and even enough for games. */
function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    let bits = (state = (state + 0x9e37_79b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0_aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a_2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** Reading the time counts as polling it, so that a loop that waits for a later time ends. */
function readClock(): number {
  passRead();
  return now;
}

/** The machine's time zone is UTC, so that no frame depends on where it is drawn. */
function pinDate(): void {
  const RealDate = Date;
  const date = (RealDate.now = (): number => host.startTime + readClock());
  globalThis.Date = new Proxy(RealDate, {
    apply: () => new RealDate(date()).toString(),
    construct(_, args: [number], newTarget): object {
      const value = args.length > 1 ? RealDate.UTC(...args) : args.length === 1 ? args[0] : date();
      return Reflect.construct(RealDate, [value], newTarget);
    },
  });
  const methods = RealDate.prototype as unknown as Record<string, unknown>;
  for (const name of Object.getOwnPropertyNames(methods)) {
    if (/^[gs]etUTC/.test(name)) methods[name.replace('UTC', '')] = methods[name];
  }
  methods.getTimezoneOffset = (): number => 0;
}

type Formatter = (this: unknown, locale?: unknown, options?: object) => string;

/** Dates and numbers are written for one place, unless the program names another. */
function pinFormats(): void {
  const dates = Date.prototype;
  const utcParts = (date: Date): string[] => date.toUTCString().split(/,? /);
  dates.toDateString = function (): string {
    const [weekday, day, month, year] = utcParts(this);
    return `${weekday} ${month} ${day} ${year}`;
  };
  dates.toTimeString = function (): string {
    return `${utcParts(this)[4]} GMT+0000`;
  };
  dates.toString = function (): string {
    return `${this.toDateString()} ${this.toTimeString()}`;
  };
  for (const methods of [dates, Number.prototype] as unknown as Record<string, Formatter>[]) {
    for (const name of Object.getOwnPropertyNames(methods).filter((each) => each.startsWith('toLocale'))) {
      const format = methods[name];
      methods[name] = function (locale = 'en-US', options = {}): string {
        return format.call(this, locale, { timeZone: 'UTC', ...options });
      };
    }
  }
}

export function pinGlobals(seed: number): void {
  Math.random = seededRandom(seed);
  pinDate();
  pinFormats();
  Object.defineProperty(globalThis, 'performance', {
    value: { now: readClock, timeOrigin: host.startTime },
    configurable: true,
  });
}
