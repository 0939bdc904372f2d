import type { ComponentChildren, JSX } from 'preact';

export interface Tab<Key> {
  readonly key: Key;
  readonly label: ComponentChildren;
}

interface Props<Key> {
  label: string;
  tabs: readonly Tab<Key>[];
  chosen: Key;
  onChoose: (key: Key) => void;
}

export function Tabs<Key>({ label, tabs, chosen, onChoose }: Props<Key>): JSX.Element {
  function move(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1 + tabs.length, ArrowRight: from + 1, Home: 0, End: tabs.length - 1 }[
      event.key
    ];
    if (to === undefined || !(event.currentTarget instanceof HTMLElement)) return;
    event.preventDefault();
    const next = event.currentTarget.parentElement?.querySelectorAll('button')[to % tabs.length];
    next?.focus();
    next?.click();
  }
  return (
    <div class="tabs" role="tablist" aria-label={label}>
      {tabs.map((tab, index) => (
        <button
          type="button"
          class="tab"
          role="tab"
          aria-selected={tab.key === chosen}
          tabIndex={tab.key === chosen ? 0 : -1}
          onClick={() => onChoose(tab.key)}
          onKeyDown={(event) => move(event, index)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
