import type { IToken } from 'chevrotain';
import type { Problem, Snippet } from './source.ts';
import { endOf } from './tokens.ts';

export interface SyntaxLimits {
  readonly nesting: number;
  readonly expression_length: number;
}

export interface Explanation {
  readonly message: string;
  readonly hint?: string;
  readonly fix?: string;
  /** `syntax` unless it is given. */
  readonly code?: string;
}

/** Past this many, the text is not rules at all, and more messages help nobody. */
const MOST_MISTAKES = 100;

/** Collects the syntax mistakes of one snippet. */
export class Mistakes {
  readonly snippet: Snippet;
  private readonly found: Problem[] = [];

  constructor(snippet: Snippet) {
    this.snippet = snippet;
  }

  get full(): boolean {
    return this.found.length >= MOST_MISTAKES;
  }

  at(first: IToken, explanation: Explanation, last: IToken = first): void {
    if (this.full) return;
    const span = this.snippet.spanOf(first.startOffset, endOf(last));
    this.found.push({ severity: 'error', code: 'syntax', ...explanation, span });
  }

  problems(): Problem[] {
    return this.found.toSorted((a, b) => a.span.start - b.span.start);
  }
}

/** Users' text in backticks, cut short if it is long. */
export function quote(text: string): string {
  return `\`${text.length > 40 ? `${text.slice(0, 40)}…` : text}\``;
}
