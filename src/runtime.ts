export { loadBuilt } from './library/built.ts';
export { HouseruleError } from './program/diagnostic.ts';
export type * from './library/public-types.ts';
