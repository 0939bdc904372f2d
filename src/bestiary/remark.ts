/** Something to tell the user about one value, before it is known whose value it is and where it stood. */
export interface Remark {
  readonly code: string;
  readonly message: string;
  readonly hint?: string;
}

const LONGEST_QUOTE = 120;

export function quote(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}
