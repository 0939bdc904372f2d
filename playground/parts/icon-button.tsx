import type { JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface Props {
  icon: IconName;
  label: string;
  /** It keeps the focus when it becomes unusable, as Undo does at the end of the history. */
  unusable?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, unusable = false, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      title={label}
      aria-disabled={unusable}
      onClick={unusable ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
