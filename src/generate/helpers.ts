import { atStart, change, fieldChanged, note, refuse, stop, warn } from '../play/actions.ts';
import { withHostKeys } from '../play/actor.ts';
import type { Code } from '../play/back-end.ts';
import { passes, passesUpTo } from '../play/charges.ts';
import { attempt, consider, emit, enter, fire, leave, skip, tryEmit } from '../play/events.ts';
import { ARRANGEMENTS } from '../play/arrangements.ts';
import { layOver, lookUp, MISSING, readOrFail } from '../play/guards.ts';
import { joinText, OPERATIONS, show } from '../play/operations.ts';
import { ask, draw, ROLLS } from '../play/requests.ts';
import { cancelTimers, countEvent, passTime, setTimer } from '../play/timers.ts';
import { copy, equal, own } from '../values/data.ts';
import { countKeys, heldTest, isWhole } from '../values/held.ts';
import type { Lexicon } from '../values/lexicon.ts';

/** All that generated code can call. The interpreter calls the same functions. */
export const HELPERS = {
  ...OPERATIONS,
  ...ARRANGEMENTS,
  ...MISSING,
  roll_dice: ROLLS.dice,
  roll_dice_duration: ROLLS.dice_duration,
  roll_amounts: ROLLS.amounts,
  roll_pool: ROLLS.pool,
  isSame: equal,
  ask,
  atStart,
  attempt,
  cancelTimers,
  change,
  consider,
  copy,
  countEvent,
  draw,
  emit,
  enter,
  fieldChanged,
  fire,
  countKeys,
  heldTest,
  isWhole,
  joinText,
  layOver,
  leave,
  lookUp,
  note,
  own,
  passes,
  passesUpTo,
  passTime,
  readOrFail,
  refuse,
  setTimer,
  show,
  skip,
  stop,
  tryEmit,
  warn,
  withHostKeys,
};

export type Helper = keyof typeof HELPERS;

/** The function that the generator writes. */
export type DefineRules = (helpers: typeof HELPERS, lexicon: Lexicon) => Code;
