import { createToken, Lexer, tokenMatcher, type IToken, type TokenType } from 'chevrotain';

function category(name: string, ...categories: TokenType[]): TokenType {
  return createToken({ name, pattern: Lexer.NA, categories });
}

function symbol(name: string, text: string, ...categories: TokenType[]): TokenType {
  return createToken({ name, pattern: text, label: text, categories });
}

/** A piece of a slot's or a ruleset's name, which may hold digits. */
export const LabelPiece = category('LABEL_PIECE');
/** A word, reserved or not. */
export const AnyWord = category('ANY_WORD', LabelPiece);
export const Assigner = category('Assigner');
export const Comparator = category('Comparator');
export const Adder = category('Adder');
export const Multiplier = category('Multiplier');
/** A soft word that carries a construct on, and so is never the unit or tag of a quantity. */
export const Connective = category('Connective');

const WORD = /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy;

/** In any script, since a scenario's creatures are named freely. Chevrotain would drop a pattern's `u` flag. */
export const Word = createToken({
  name: 'WORD',
  pattern(text, offset): RegExpExecArray | null {
    WORD.lastIndex = offset;
    return WORD.exec(text);
  },
  line_breaks: false,
  categories: [AnyWord],
});
export const Integer = createToken({ name: 'INTEGER', pattern: /\d+/, categories: [LabelPiece] });

const NUMBERED_DICE = String.raw`\d*[dD](?:\d+(?![\d_])|%)`;
const FATE_DICE = String.raw`(?:\d+[dD][fF]|[dD]F)`;
const FACES = String.raw`(?:[<>]?=|[<>])?\d+`;
/** `d6!=3` compares. */
const MODIFIER = String.raw`k[hl](?!\w)|(?:k[hl]?|d[hl]|min?|max?)\d+|(?:r[or]|cs)${FACES}|!!(?!=)(?:${FACES})?|!(?!=|!(?!=))(?:${FACES})?`;
/** Modifiers end where a word would, and the name of a field or a creature has none: `2d6min3x`, `it.d6ro<3`. */
const MODIFIERS = new RegExp(String.raw`(?:${MODIFIER})+(?!(?<=\w)\w|\.[a-z_])`, 'iy');
const BARE_DICE = new RegExp(`${NUMBERED_DICE}|${FATE_DICE}`, 'y');
const KEPT_DICE = new RegExp(
  String.raw`(?:${NUMBERED_DICE}|${FATE_DICE}(?!\w))(?:[kK][hHlL](?:\d+|(?!\w)))?`,
  'y',
);

function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

export const Dice = createToken({
  name: 'DICE',
  pattern(text, offset): [string] | null {
    const bare = matchAt(BARE_DICE, text, offset);
    if (bare === undefined) return null;
    const modifiers = text[offset - 1] === '.' ? undefined : matchAt(MODIFIERS, text, offset + bare.length);
    const image = modifiers === undefined ? matchAt(KEPT_DICE, text, offset) : bare + modifiers;
    return image === undefined ? null : [image];
  },
  line_breaks: false,
  categories: [LabelPiece],
});
/** What the two tokens that are matched by code look for, so that an editor's grammar can do the same. */
export const PATTERNS = { WORD, BARE_DICE, MODIFIERS, KEPT_DICE };

/** Ends a statement. The lexer sees one line at a time, so these are put in afterwards. */
export const Newline = category('NEWLINE');

const keywords = new Map<string, TokenType>();

function keywordsOf<Text extends string>(texts: Text[], ...categories: TokenType[]): Record<Text, TokenType> {
  const entries = texts.map((text): [Text, TokenType] => {
    const type = createToken({ name: `keyword_${text}`, label: text, pattern: Lexer.NA, categories });
    keywords.set(text, type);
    return [text, type];
  });
  return Object.fromEntries(entries) as Record<Text, TokenType>;
}

/** Reserved words are only `AnyWord`s. Soft ones are `Word`s too, so they can stand wherever a name can. */
export const Keyword = {
  ...keywordsOf(['rule', 'function', 'procedure', 'end', 'if', 'then', 'else', 'for', 'let'], AnyWord),
  ...keywordsOf(['emit', 'try', 'roll', 'ask', 'refuse', 'return', 'true', 'false'], AnyWord),
  ...keywordsOf(['and', 'or', 'not', 'otherwise'], AnyWord),
  ...keywordsOf(['in', 'matches'], AnyWord, Comparator),
  ...keywordsOf(['on', 'when', 'with', 'replaces', 'cite', 'ruling', 'before', 'after'], Word, Connective),
  ...keywordsOf(['by', 'from', 'some', 'of', 'to', 'default'], Word, Connective),
  ...keywordsOf(['stop', 'cancel', 'all', 'note', 'warn', 'gives', 'until', 'every', 'changes', 'was'], Word),
  ...keywordsOf(['list', 'set', 'map', 'optional', 'dice', 'duration'], Word),
};

export function keywordFor(text: string): TokenType | undefined {
  return keywords.get(text);
}

export const Equal = symbol('Equal', '==', Comparator);
export const Unequal = symbol('Unequal', '!=', Comparator);
export const AtMost = symbol('AtMost', '<=', Comparator);
export const AtLeast = symbol('AtLeast', '>=', Comparator);
const Less = symbol('Less', '<', Comparator);
const Greater = symbol('Greater', '>', Comparator);
export const Assign = symbol('Assign', '=', Assigner);
const Increase = symbol('Increase', '+=', Assigner);
const Decrease = symbol('Decrease', '-=', Assigner);
const Plus = symbol('Plus', '+', Adder);
export const Minus = symbol('Minus', '-', Adder);
export const Times = symbol('Times', '*', Multiplier);
const Divide = symbol('Divide', '/', Multiplier);
export const Dot = symbol('Dot', '.');
export const Comma = symbol('Comma', ',');
export const Colon = symbol('Colon', ':');
export const OpenParen = symbol('OpenParen', '(');
export const CloseParen = symbol('CloseParen', ')');
export const OpenBracket = symbol('OpenBracket', '[');
export const CloseBracket = symbol('CloseBracket', ']');

export const OpenQuote = createToken({ name: 'OpenQuote', pattern: '"', label: '"', push_mode: 'text' });
export const CloseQuote = createToken({ name: 'CloseQuote', pattern: '"', label: '"', pop_mode: true });
export const OpenBrace = createToken({ name: 'OpenBrace', pattern: '{', label: '{', push_mode: 'inset' });
export const CloseBrace = createToken({ name: 'CloseBrace', pattern: '}', label: '}', pop_mode: true });
export const Characters = category('CHARACTERS');
const Quoted = createToken({ name: 'Quoted', pattern: /[^"{\\]+/, categories: [Characters] });
const Unquoted = createToken({ name: 'Unquoted', pattern: /[^{\\]+/, categories: [Characters] });
export const Escape = createToken({ name: 'Escape', pattern: /\\[^]?/, categories: [Characters] });

export const Comment = createToken({ name: 'Comment', pattern: /#[^\n]*/ });
const Space = createToken({ name: 'Space', pattern: /\s+/, group: Lexer.SKIPPED });

/** What other languages write. It is read whole, so that it can be answered with our own form. */
export const Foreign = createToken({
  name: 'Foreign',
  pattern:
    /\/\/[^\n]*|\/\*[^\n]*|'[^'\n]*'|[\u201c\u201d\u201e][^\u201c-\u201e"\n]*[\u201c\u201d"]|\u2018[^\u2018\u2019\n]*\u2019|===|!==|~=|<>|=>|=<|:=|->|&&|\|\||\?\?|\?\.|\+\+|--(?![ \t]*[^ \t#;])|\*\*|\*=|\/=|\.\.+/,
});
export const Stray = createToken({ name: 'Stray', pattern: /[\ud800-\udbff][\udc00-\udfff]|[^]/ });

// Where one token starts another, the longer comes first.
const code = [
  [Space, Comment, Dice, Integer, Word, Foreign, OpenQuote],
  [Equal, Unequal, AtMost, AtLeast, Less, Greater, Assign, Increase, Decrease, Plus, Minus, Times, Divide],
  [Dot, Comma, Colon, OpenParen, CloseParen, OpenBracket, CloseBracket, Stray],
].flat();

/** `inset` is the code between braces in a text, and `template` is a text with no quotes around it. */
export const MODES = {
  code,
  inset: [CloseBrace, ...code.filter((type) => type !== Comment)],
  text: [CloseQuote, OpenBrace, Escape, Quoted],
  template: [OpenBrace, Escape, Unquoted],
};

export const ALL_TOKENS: TokenType[] = [
  ...new Set([LabelPiece, AnyWord, Assigner, Comparator, Adder, Multiplier, Connective, Characters, Newline]),
  ...keywords.values(),
  ...new Set(Object.values(MODES).flat()),
];

export function is(token: IToken | undefined, ...types: TokenType[]): boolean {
  if (token === undefined) return false;
  for (const type of types) if (tokenMatcher(token, type)) return true;
  return false;
}

export function endOf(token: IToken): number {
  return token.startOffset + token.image.length;
}

export function makeToken(type: TokenType, image: string, startOffset: number): IToken {
  return { image, startOffset, tokenType: type, tokenTypeIdx: type.tokenTypeIdx ?? 0 };
}

/** The same text, read as another kind of token. */
export function retyped(token: IToken, type: TokenType): IToken {
  return makeToken(type, token.image, token.startOffset);
}

export function startsDefinition(token: IToken | undefined): boolean {
  return is(token, Keyword.rule, Keyword.function, Keyword.procedure);
}

export function isLiteralOrWord(token: IToken | undefined): boolean {
  return is(token, Word, Integer, Dice, OpenQuote, Keyword.true, Keyword.false);
}

export function startsOperand(token: IToken | undefined): boolean {
  return (
    isLiteralOrWord(token) ||
    is(token, OpenParen, OpenBracket, Minus, Keyword.roll, Keyword.emit, Keyword.try)
  );
}

export function startsExpression(token: IToken | undefined): boolean {
  return startsOperand(token) || is(token, Keyword.not, Keyword.if, Keyword.ask);
}

export function endsOperand(token: IToken | undefined): boolean {
  return is(token, Word, Integer, Dice, CloseQuote, CloseParen, CloseBracket, Keyword.true, Keyword.false);
}

/** In the heading of a `for`, whether `until` starts a condition. Otherwise it is a tag or a unit of that name. */
export function opensUntil(token: IToken | undefined, next: IToken | undefined): boolean {
  return is(token, Keyword.until) && startsExpression(next) && !is(next, Minus, Keyword.if, Keyword.by);
}

/** Where `until` is one of `tags`, makes a plain word of each that could be read as it: `3 until fire`. */
export function readOwnUntil(tokens: IToken[], tags: ReadonlySet<string>): void {
  for (const [index, token] of tokens.entries()) {
    if (!is(token, Keyword.until) || !tags.has(token.image)) continue;
    const [next, after] = [tokens[index + 1], tokens[index + 2]];
    const isTag = is(next, Word) && tags.has(next!.image) && !is(after, Dot, OpenParen, OpenBracket);
    if (isTag || (is(next, Keyword.not) && is(after, Keyword.in))) tokens[index] = retyped(token, Word);
  }
}

/** After a name that starts a statement, these could only be a mistake. */
export function followsOnlyKeywords(token: IToken | undefined): boolean {
  return isLiteralOrWord(token) || is(token, Keyword.not);
}
