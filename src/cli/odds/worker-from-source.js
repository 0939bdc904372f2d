// A worker thread does not inherit the loader that lets Node run TypeScript. The bundle needs neither.
import { register } from 'tsx/esm/api';

register();
await import('./worker.ts');
