import type { JSX } from 'preact';

export interface Choice {
  readonly value: string;
  readonly label: string;
}

interface Props {
  id?: string;
  /** For a menu with no visible label. */
  label?: string;
  choices: readonly Choice[];
  value: string;
  onChange: (value: string) => void;
}

/** A value that is not among the choices is still shown, so that the menu never claims something else. */
export function Select({ id, label, choices, value, onChange }: Props): JSX.Element {
  const listed = choices.some((choice) => choice.value === value);
  return (
    <select
      class="input"
      id={id}
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {[...choices, ...(listed ? [] : [{ value, label: value }])].map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}
