<script lang="ts">
  import type { SimplexPath } from '../../../../electron/features/consultation/contract.ts';

  const { path }: { path: SimplexPath | null | undefined } = $props();
  const id = $props.id();

  const RADIUS = 100;
  const TRIANGLE = '0,-100 86.6,50 -86.6,50';
  /** The energy at distance r from the centre is 1 − r², so its contours are circles. */
  const CONTOURS = [0.15, 0.3, 0.45, 0.6, 0.75, 0.9].map((energy) => RADIUS * Math.sqrt(1 - energy));

  const points = $derived(path?.points.map((point) => ({ ...point, x: point.x * RADIUS, y: point.y * RADIUS })) ?? []);
  const description = $derived(
    points.length > 0 ? `Path: ${points.map(({ name }) => name).join(', ')}` : 'No path yet',
  );
</script>

<svg viewBox="-100 -122 200 194" role="img" aria-label={description}>
  <clipPath {id}><polygon points={TRIANGLE} /></clipPath>
  <g clip-path="url(#{id})">
    {#each CONTOURS as r (r)}<circle class="contour" {r} />{/each}
  </g>
  <polygon class="edge" points={TRIANGLE} />
  {#each path?.corners ?? [] as { x, y, label }, index (index)}
    <text x={Math.sign(x) * 98} y={y < 0 ? -109 : 67} text-anchor={['start', 'middle', 'end'][Math.sign(x) + 1]}>
      {label}
    </text>
  {/each}
  <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
  {#each points as { x, y, name, energy }, index (index)}
    <circle
      class={['step', { now: index === points.length - 1 }]}
      cx={x}
      cy={y}
      r={index === points.length - 1 ? 5 : 3}
    >
      <title>{index + 1}. {name} (energy {energy.toFixed(2)})</title>
    </circle>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
  }
  .contour {
    fill: var(--accent);
    fill-opacity: 0.08;
  }
  .edge {
    fill: none;
    stroke: var(--line-strong);
    stroke-linejoin: round;
  }
  text {
    fill: var(--text-soft);
    font-size: 11px;
  }
  polyline,
  .step {
    fill: none;
    stroke: var(--text);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
  .step {
    fill: var(--surface);
  }
  .now {
    fill: var(--text);
  }
</style>
