import { useEffect, useState } from 'preact/hooks';

/** Fetches a part of the site when it is first needed. `load` must be the same function each time. */
export function useLazy<T>(load: () => Promise<T>): { module?: T; failed?: true } {
  const [state, setState] = useState<{ module?: T; failed?: true }>({});
  useEffect(() => {
    load().then(
      (module) => setState({ module }),
      () => setState({ failed: true }),
    );
  }, [load]);
  return state;
}
