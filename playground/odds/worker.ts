import type { Progress } from '../../src/odds/index.ts';
import { type Answer, answer } from './answer.ts';
import type { OddsRequest } from './request.ts';

export type WorkerMessage =
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'answer'; readonly answer: Answer }
  | { readonly kind: 'done' };

const QUIET_MILLISECONDS = 250;

function post(message: WorkerMessage): void {
  self.postMessage(message);
}

self.addEventListener('message', ({ data }: MessageEvent<OddsRequest>) => {
  let lastHeard = performance.now();
  const onProgress = (progress: Progress): void => {
    if (performance.now() - lastHeard < QUIET_MILLISECONDS) return;
    lastHeard = performance.now();
    post({ kind: 'progress', progress });
  };
  for (const next of answer(data, onProgress)) post({ kind: 'answer', answer: next });
  post({ kind: 'done' });
});
