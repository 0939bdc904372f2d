import type { ComponentChildren, JSX } from 'preact';

interface Props {
  checked: boolean;
  /** Makes it one of a group of which only one can be chosen. */
  group?: string | undefined;
  title?: string | undefined;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Check({ checked, group, title, onChange, children }: Props): JSX.Element {
  return (
    <label class="check" title={title}>
      <input
        type={group ? 'radio' : 'checkbox'}
        name={group}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
