import { describe, expect, test } from 'vitest';
import { play, sampleGames } from './games.ts';

const moves = sampleGames(50, 1).flatMap(play);
const isLifeless = (creature) => ['dead', 'undead'].includes(creature.life);
const emitted = (move, event) => move.out.emitted.filter((each) => each.event === event);
const told = ({ step, before, target }) => JSON.stringify({ step, before: before[target] });

describe('in random games over random modules', () => {
  test('every state of life is reached', () => {
    const lives = new Set(moves.map(({ after, target }) => after[target].life));
    expect(lives).toEqual(new Set(['up', 'dying', 'stable', 'dead', 'wasting', 'undead']));
  });

  test('hit points stay between 0 and the current maximum, and only those who are up have any', () => {
    const broken = moves.filter(({ rules, after, target }) => {
      const { hp, current_max_hp, life } = rules.view(after[target]);
      return hp < 0 || hp > current_max_hp || hp > 0 !== (life === 'up');
    });
    expect(broken.map(told)).toEqual([]);
  });

  test('the dead stay dead until resurrected, and refuse all else but time', () => {
    const onTheDead = moves.filter(
      (move) => isLifeless(move.before[move.target]) && move.event !== 'resurrect',
    );
    const broken = onTheDead.filter(
      ({ after, target, event, out }) =>
        !isLifeless(after[target]) || out.result.refused === (event === 'wait'),
    );
    expect(onTheDead.length).toBeGreaterThan(100);
    expect(broken.map(told)).toEqual([]);
  });

  test('a corpse has nothing pending but its rise as a spawn', () => {
    const broken = moves.filter(({ rules, after, target }) => {
      const view = rules.view(after[target]);
      const timers = rules.timers(after[target]).filter(({ event }) => event !== 'rise_as_spawn');
      return (
        isLifeless(view) &&
        (timers.length > 0 || view.temp_hp > 0 || Object.values(view.ongoing ?? {}).some(Boolean))
      );
    });
    expect(broken.map(told)).toEqual([]);
  });

  test('a refused event rolls nothing and changes nothing', () => {
    const refused = moves.filter(({ out }) => out.result.refused);
    expect(refused.length).toBeGreaterThan(100);
    for (const { out, before, after } of refused) expect([out.dice, after]).toEqual([[], before]);
  });

  test('one hit costs one reaction', () => {
    const hits = moves.filter(({ event }) => event === 'damage');
    const broken = hits.filter((move) => {
      const { life } = move.before[move.target];
      return (
        emitted(move, 'dropped').length > Number(life === 'up') ||
        emitted(move, 'relapsed').length > Number(life === 'stable') ||
        emitted(move, 'damage_ability').length > 1 ||
        (life === 'up' && move.after[move.target].death_boxes > 0)
      );
    });
    expect(hits.filter((move) => emitted(move, 'relapsed').length > 0).length).toBeGreaterThan(5);
    expect(broken.map(told)).toEqual([]);
  });

  test('one long wait equals several short ones', () => {
    const waits = moves.filter(({ event, out }) => event === 'wait' && !out.result.refused);
    expect(waits.filter(({ out }) => out.dice.length > 0).length).toBeGreaterThan(20);
    for (const { rules, step, target, before, after, out, seed } of waits) {
      const minutes = parseInt(step.wait.for) * 60;
      const third = Math.floor(minutes / 3);
      let pieces = { creatures: before, next_seed: seed };
      const dice = [];
      for (const length of [7, third, minutes - third - 7]) {
        const wait = { wait: { target, for: `${length} minutes` } };
        pieces = rules.apply(pieces.creatures, wait, { seed: pieces.next_seed });
        dice.push(...pieces.dice);
      }
      expect([pieces.creatures, dice]).toEqual([after, out.dice]);
    }
  });
});
