import type { JSX } from 'preact';

const PATHS = {
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5',
  book: 'M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2v14',
  chart: 'M4 4v16h16M9 16v-4m5 4V7m5 9v-6',
  clock: 'M7 3h10M7 21h10M8 3c0 7 8 9 8 18M16 3c0 7-8 9-8 18',
  close: 'M6 6l12 12M18 6 6 18',
  die: 'M12 2l9 5v10l-9 5-9-5V7zM12 7.5 17 16H7z',
  download: 'M12 4v11m-4-4 4 4 4-4M5 20h14',
  folder: 'M3 5h6l2 3h10v11H3z',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  moon: 'M20 14a8 8 0 1 1-10-10 7 7 0 0 0 10 10z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  plus: 'M12 5v14M5 12h14',
  redo: 'M15 5l5 5-5 5m5-5H9a5 5 0 0 0 0 10h3',
  scales: 'M12 4v16m-4 0h8M5 7h14M2 14l3-7 3 7a3 3 0 0 1-6 0m14 0 3-7 3 7a3 3 0 0 1-6 0',
  undo: 'M9 5l-5 5 5 5m-5-5h11a5 5 0 0 1 0 10h-3',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
