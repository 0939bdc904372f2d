import { type Token, tokenize, type TokenKind } from './tokens.ts';

/** A place in a phrase's tokens. */
export class Cursor {
  position = 0;
  private readonly text: string;
  private readonly tokens: readonly Token[];
  /** For each position, whether a bracket is open there. */
  private readonly bracketed = [false];

  constructor(text: string) {
    this.text = text;
    this.tokens = tokenize(text);
    let depth = 0;
    for (const { kind } of this.tokens) {
      if (kind === '(') depth += 1;
      if (kind === ')' && depth > 0) depth -= 1;
      this.bracketed.push(depth > 0);
    }
  }

  peek(ahead = 0): Token {
    const end = this.text.length;
    return this.tokens[this.position + ahead] ?? { kind: 'end', value: '', start: end, end };
  }

  at(...kinds: TokenKind[]): boolean {
    return kinds.includes(this.peek().kind);
  }

  /** The first token that is none of these kinds. */
  past(...kinds: TokenKind[]): Token {
    let ahead = 0;
    while (kinds.includes(this.peek(ahead).kind)) ahead += 1;
    return this.peek(ahead);
  }

  next(): Token {
    const token = this.peek();
    this.position += 1;
    return token;
  }

  take(...kinds: TokenKind[]): Token | undefined {
    return this.at(...kinds) ? this.next() : undefined;
  }

  skip(...kinds: TokenKind[]): Token[] {
    const skipped: Token[] = [];
    while (this.at(...kinds)) skipped.push(this.next());
    return skipped;
  }

  /** The text as it was written, from an earlier position to here, or to some tokens ahead. */
  since(position: number, ahead = 0): string {
    return this.text.slice(this.peek(position - this.position).start, this.peek(ahead - 1).end);
  }

  inBrackets(): boolean {
    return this.bracketed[this.position] ?? false;
  }
}
