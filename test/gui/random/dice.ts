/** A seeded source of choices. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x9e3779b1) | 1;
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return min + ((this.#state >>> 8) % (max - min + 1));
  }

  /** 1 once in so many throws, and otherwise 0. */
  oneIn(throws: number): number {
    return Number(this.int(1, throws) === 1);
  }

  pick<T>(...choices: T[]): T {
    return choices[this.int(0, choices.length - 1)];
  }

  several<T>(min: number, max: number, make: () => T): T[] {
    return Array.from({ length: this.int(min, max) }, make);
  }
}
