import type { ComponentChildren, JSX } from 'preact';
import { useObserved, useStores } from '../state/context.ts';
import type { PaneName } from '../state/desk.ts';

interface Props {
  name: PaneName;
  title: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** One of the page's three columns. */
export function Pane({ name, title, tools, children }: Props): JSX.Element {
  const { pane } = useObserved(useStores().desk);
  return (
    <section
      id={name}
      class={`pane ${name} ${pane === name ? 'shown' : ''}`}
      aria-labelledby={`${name}-title`}
      tabIndex={-1}
    >
      <div class="ruled">
        <h2 id={`${name}-title`} class="pane-title">
          {title}
        </h2>
        {tools}
      </div>
      {children}
    </section>
  );
}
