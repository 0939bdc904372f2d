import type { IToken } from 'chevrotain';
import { scanLines, scanTemplate } from '../../grammar/scan.ts';
import type { Span } from '../../grammar/source.ts';
import { endOf } from '../../grammar/tokens.ts';
import type { OutlineScalar } from './outline.ts';

/** The tokens of a scalar that holds code, a line at a time. */
export function tokenLines({ language, text }: OutlineScalar): IToken[][] {
  return (language === 'template' ? [scanTemplate(text)] : scanLines(text)).map((line) => line.tokens);
}

export function tokenSpan({ snippet }: OutlineScalar, first: IToken, last: IToken = first): Span {
  return snippet.spanOf(first.startOffset, endOf(last));
}
