import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  label: string;
  wide?: boolean;
  /** Draws the control, which must take this id. */
  children: (id: string) => ComponentChildren;
}

export function Labelled({ label, wide, children }: Props): JSX.Element {
  const id = useId();
  return (
    <div class={wide ? 'field wide' : 'field'}>
      <label class="caption" for={id}>
        {label}
      </label>
      {children(id)}
    </div>
  );
}
