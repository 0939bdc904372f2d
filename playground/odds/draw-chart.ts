import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import { colorOf } from '../shell/theme.ts';
import type { Plot } from './focus.ts';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

export interface Drawing {
  readonly kind: 'line' | 'bar';
  readonly plot: Plot;
  /** One for each line. */
  readonly names: readonly string[];
  readonly across: string;
  readonly isChance: boolean;
}

/** Gives the function that takes the chart down again. */
export function drawChart(
  canvas: HTMLCanvasElement,
  { kind, plot, names, across, isChance }: Drawing,
): () => void {
  const color = colorOf('--faint');
  const font = { family: getComputedStyle(canvas).fontFamily, size: 11 };
  const format: Intl.NumberFormatOptions = {
    style: isChance ? 'percent' : 'decimal',
    minimumFractionDigits: 0,
    maximumFractionDigits: 2,
  };
  const datasets = plot.lines.map((line, index) => {
    const ink = colorOf(index === 0 ? '--accent' : '--rival');
    return {
      label: names[index],
      data: [...line],
      borderColor: ink,
      backgroundColor: index === 0 ? ink : colorOf('--paper'),
      borderWidth: kind === 'line' ? 2 : 1,
      borderDash: index === 0 ? [] : [5, 3],
      pointRadius: 2.5,
    };
  });
  const chart = new Chart(canvas, {
    type: kind,
    data: { labels: [...plot.labels], datasets },
    options: {
      animation: false,
      locale: 'en',
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: {
          grid: { display: false },
          border: { color: colorOf('--line') },
          ticks: { color, font, maxRotation: 0 },
          title: { display: true, text: across, color, font, padding: 0 },
        },
        y: {
          beginAtZero: true,
          grid: { color: colorOf('--hairline'), drawTicks: false },
          border: { display: false },
          ticks: { color, font, format, maxTicksLimit: 5, padding: 6 },
        },
      },
    },
  });
  return () => chart.destroy();
}
