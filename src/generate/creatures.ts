import { creatureKeys, type FieldSchema, type Schema } from '../play/schema.ts';
import { allOf, heldTest, isMap, containerTest } from './held.ts';
import { braced, literal, object, property } from './javascript.ts';
import type { Unit } from './unit.ts';

/** `holds` and `copy`, with every key written out, so that all creatures have one shape to the engine. */
export function writeCreatureCode(schema: Schema, unit: Unit): string[] {
  const keys = creatureKeys(schema);
  const stores = [...new Set(schema.fields.flatMap(({ store }) => store ?? []))];
  const valueOf = ({ store, name }: FieldSchema): string =>
    property(store === undefined ? 'creature' : property('creature', store), name);
  // Level by level, so that the processor can fetch the objects of a level together.
  const shapes = [
    ...stores.map((store) => isMap(property('creature', store))),
    ...schema.fields.flatMap((field) => containerTest(valueOf(field), field.type) ?? []),
  ];
  const sizes = stores.map((store) => {
    const size = schema.fields.filter((field) => field.store === store).length;
    return `${unit.call('countKeys', property('creature', store))} === ${size}`;
  });
  const contents = schema.fields.map((field) => heldTest(valueOf(field), field.type, field, unit));
  const fields = object(keys.map((name) => [name, property('creature', name)]));
  return [
    braced('function holdsCreature(creature)', [`return ${allOf([...shapes, ...sizes, ...contents])};`]),
    braced('function copyCreature(creature)', [
      `const fields = ${fields};`,
      `return ${unit.call('withHostKeys', 'fields', 'creature', literal(keys.length))};`,
    ]),
  ];
}
