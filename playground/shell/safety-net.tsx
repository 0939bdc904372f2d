import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { useStores } from '../state/context.ts';

/** If one pane cannot be drawn, the rest of the page still lets the visitor undo, download or move on. */
export function SafetyNet({ children }: { children: ComponentChildren }): JSX.Element {
  const { session } = useStores();
  const [error, retry]: [unknown, () => void] = useErrorBoundary((thrown) => reportError(thrown));
  if (error === undefined) return <>{children}</>;
  function undo(): void {
    session.undo();
    retry();
  }
  return (
    <div class="pane shown">
      <p class="note bad" role="alert">
        The playground could not draw this part of the page. Your work is kept.{' '}
        <button type="button" class="link" onClick={undo}>
          Undo the last change
        </button>
      </p>
    </div>
  );
}
