import type { Work } from '../work/work.ts';
import { useStores } from './context.ts';

/** Gives a function that takes an edit's result, and says so if the file was too broken to edit. */
export function useEdit(): (work: Work | undefined, cause?: string) => void {
  const { session, desk } = useStores();
  return (work, cause) => {
    if (work) session.edit(work, cause);
    else
      desk.tell({
        tone: 'bad',
        text: 'That cannot be written into the file as it stands. Mend the YAML, or undo.',
      });
  };
}
