import type { Stream } from '../terminal.ts';

/** Work that is over sooner than this shows nothing. */
const QUIET_MILLISECONDS = 400;
const MILLISECONDS_BETWEEN_DRAWS = 80;
const ERASE_LINE = '\r\u001b[K';

/** One line of progress, drawn over itself. It shows only on a terminal. */
export class StatusLine {
  readonly #stream: Stream;
  #nextDraw = performance.now() + QUIET_MILLISECONDS;
  #showing = false;

  constructor(stream: Stream) {
    this.#stream = stream;
  }

  show(text: string): void {
    const now = performance.now();
    if (!this.#stream.isTTY || process.env.TERM === 'dumb' || now < this.#nextDraw) return;
    this.#nextDraw = now + MILLISECONDS_BETWEEN_DRAWS;
    this.#showing = true;
    // A line that wraps cannot be drawn over.
    this.#stream.write(ERASE_LINE + `${text} (Ctrl-C stops)`.slice(0, (this.#stream.columns || 80) - 1));
  }

  clear(): void {
    if (this.#showing) this.#stream.write(ERASE_LINE);
    this.#showing = false;
  }
}
