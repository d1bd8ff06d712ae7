import { onExit } from '../core/lifecycle.ts';
import { get_extension } from './names.ts';

/** What handles each extension. As in Allegro, the first to claim one keeps it, so the stock ones win. */
export class FileTypes<Handler> {
  readonly #stock: Readonly<Record<string, Handler>>;
  readonly #registered = new Map<string, Handler>();

  /** The stock extensions are in lower case. */
  constructor(stock: Readonly<Record<string, Handler>>) {
    this.#stock = stock;
  }

  /** Adds an extension, until `allegro_exit`. */
  register(extension: string, handler: Handler): void {
    if (extension) this.#registered.getOrInsert(extension.toLowerCase(), handler);
    onExit(() => this.#registered.clear());
  }

  find(path: string): Handler | undefined {
    const extension = get_extension(path).toLowerCase();
    return Object.hasOwn(this.#stock, extension) ? this.#stock[extension] : this.#registered.get(extension);
  }
}
