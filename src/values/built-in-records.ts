import { DICE, FILTER, INT, TAGS, TYPE_TAG, type Member, type RecordType } from './type.ts';

const TAGGED: readonly Member[] = [
  {
    name: 'type',
    type: { kind: 'optional', of: TYPE_TAG },
    default: null,
    about: 'Its type, if it has one.',
  },
  { name: 'tags', type: TAGS, default: [], about: 'Its other tags.' },
];

export const BUILT_IN_RECORDS: readonly RecordType[] = [
  { name: 'amount', members: [...TAGGED, { name: 'dice', type: DICE, about: 'What to roll.' }] },
  { name: 'part', members: [...TAGGED, { name: 'value', type: INT, about: 'What it came to.' }] },
  {
    name: 'rating',
    members: [
      { name: 'filter', type: FILTER, about: 'The tags that it applies to.' },
      {
        name: 'value',
        type: { kind: 'optional', of: INT },
        min: 0,
        default: null,
        about: 'Its number, if any.',
      },
    ],
  },
];
