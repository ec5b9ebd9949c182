import { CategoryScale, Chart, LinearScale, LineController, LineElement, PointElement, Tooltip } from 'chart.js';
import { formatProbability } from '../../../../core/wording.ts';
import type { Trajectory } from '../../../../electron/features/consultation/contract.ts';

Chart.register(CategoryScale, LinearScale, LineController, LineElement, PointElement, Tooltip);

/** A longer label is cut in the middle, since its end may say "no". */
const LONGEST_LABEL = 22;
/** The axis ends at the first of these that holds every line, or else at 1. */
const TOPS = [0.08, 0.2, 0.4];

/** Each line takes its colour and dashes from its sample in the legend, so the page's styles decide both. */
export function drawTrend(
  canvas: HTMLCanvasElement,
  { steps, series }: Trajectory,
  samples: readonly Element[],
): Chart {
  const { color, outlineColor, fontFamily } = getComputedStyle(canvas);
  const font = { family: fontFamily, size: 10 };
  const shorten = (label: string): string =>
    label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 9)}…${label.slice(-8)}` : label;
  const datasets = series.map(({ name, probabilities }, index) => {
    const { stroke, strokeDasharray } = getComputedStyle(samples[index]);
    const borderDash = strokeDasharray.match(/[\d.]+/g)?.map(Number);
    return { label: name, data: probabilities, borderColor: stroke, backgroundColor: stroke, borderDash };
  });
  const highest = Math.max(...series.flatMap(({ probabilities }) => probabilities));
  const top = TOPS.find((each) => highest <= each) ?? 1;
  return new Chart(canvas, {
    type: 'line',
    data: { labels: steps, datasets },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      elements: { line: { borderWidth: 2, cubicInterpolationMode: 'monotone' }, point: { radius: 1.5 } },
      scales: {
        x: {
          grid: { display: false },
          border: { color: outlineColor },
          ticks: {
            color,
            font,
            align: 'inner',
            maxRotation: 0,
            autoSkip: false,
            // There is room to name only the first and last answers; the tooltip names the rest.
            callback: (_value, step) => (step % (steps.length - 1) === 0 ? shorten(steps[step]) : ''),
          },
        },
        y: {
          min: 0,
          max: top,
          grid: { color: outlineColor, drawTicks: false },
          border: { display: false },
          // The ends go unlabelled, since nothing is ever 0% or 100%.
          ticks: {
            color,
            font,
            padding: 4,
            stepSize: top / 4,
            callback: (value) => (Number(value) % 1 ? formatProbability(Number(value)) : ''),
          },
        },
      },
      plugins: {
        tooltip: {
          titleFont: font,
          bodyFont: font,
          callbacks: { label: ({ dataset, parsed }) => `${dataset.label} ${formatProbability(parsed.y ?? 0)}` },
        },
      },
    },
  });
}
