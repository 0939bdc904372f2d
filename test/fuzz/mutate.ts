import type { Random } from './random.ts';

const WORDS =
  `__proto__ constructor toString valueOf hasOwnProperty length _engine target event none null true ~ 0 -1 1.5 1e400 .nan
  99999999999999999999 0d0 d% 2d6 "" [] {} [ ] { } ( ) " ' : , - . # | > &a *a !!set ? --- \\ \t \r \u001b é 😀 end if for in
  rule on emit roll optional`.split(/[ \n]+/);

/** One to three slips of the kind that typing makes, or a word or line from elsewhere in the text. */
export function mutateText(text: string, random: Random): string {
  for (let slips = 1 + random.below(3); slips > 0; slips--) {
    const byLines = random.chance(25);
    const pieces = text.split(byLines ? /(?<=\n)/ : /(\w+)/);
    const word = (): number =>
      byLines ? random.below(pieces.length) : 1 + 2 * random.below(pieces.length >> 1);
    const at = random.chance(80) ? word() : random.below(pieces.length);
    const [old, other] = [pieces.at(at) ?? '', pieces.at(word()) ?? ''];
    if (!byLines && random.chance(15)) {
      // A name changed everywhere leaves the file well formed, so it gets further.
      const name = random.pick(WORDS.slice(0, 10));
      text = pieces.map((piece) => (piece === old ? name : piece)).join('');
      continue;
    }
    pieces[at] = random.pick([
      '',
      other,
      other,
      other,
      old + other,
      random.pick(WORDS),
      ` ${random.pick(WORDS)} ${old}`,
    ]);
    text = pieces.join('');
  }
  return text;
}

const ODD = [
  null,
  true,
  0,
  -1,
  0.5,
  1e300,
  '',
  'none',
  '__proto__',
  'constructor',
  '3 fire',
  '1d4 hours',
  [],
  [null],
  [[]],
  {},
  { length: 1 },
  [{ toString: 1 }],
  { fire: [{ toString: 1 }] },
];

/** A copy of JSON data with one value changed, dropped or put under another key. */
export function mutateData(data: unknown, random: Random): unknown {
  const entries = typeof data === 'object' && data !== null ? Object.entries(data) : [];
  if (entries.length === 0 || random.chance(8)) return random.pick([...ODD, [data], { toString: data }]);
  // The engine's own state is one key among dozens, and deserves more than its share.
  const state = entries.findIndex(([key]) => key === '_engine');
  const at = state >= 0 && random.chance(40) ? state : random.below(entries.length);
  const [key, value] = entries[at];
  const slip = random.below(10);
  if (slip === 0) entries.splice(at, 1);
  else if (slip === 1) entries[at] = [random.pick([...WORDS.slice(0, 10), key.toUpperCase()]), value];
  else entries[at] = [key, random.chance(10) ? random.pick(entries)[1] : mutateData(value, random)];
  return Array.isArray(data) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}
