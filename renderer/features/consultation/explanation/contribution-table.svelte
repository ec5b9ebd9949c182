<script lang="ts">
  import type { Contribution, Explanation } from '../../../../core/consultation/assessment.ts';
  import { formatRarity, formatRatio } from '../../../../core/wording.ts';

  /** One column of bars for each condition. */
  const { explanations }: { explanations: readonly Explanation[] } = $props();

  /** A smaller change in the odds gets no bar. */
  const SLIGHT = Math.log(1.15);

  const keyOf = ({ id, name }: Contribution): string => `${id} ${name}`;
  const rows = $derived.by(() => {
    const pieces = new Map(
      explanations.flatMap(({ contributions }) => contributions.map((each) => [keyOf(each), each])),
    );
    return [...pieces]
      .map(([key, { name, state }]) => {
        const logRatios = explanations.map(
          ({ contributions }) => contributions.find((each) => keyOf(each) === key)?.logRatio ?? 0,
        );
        // Between two conditions, what matters is how differently a finding bears on them.
        return { key, name, state, logRatios, weight: Math.abs(logRatios[0] - (logRatios[1] ?? 0)) };
      })
      .sort((a, b) => b.weight - a.weight);
  });
  const notable = $derived(rows.filter(({ logRatios }) => logRatios.some((each) => Math.abs(each) >= SLIGHT)));
  const slight = $derived(rows.filter((row) => !notable.includes(row)));
  // Bars are on a log scale that reaches at least a fivefold change.
  const fullBar = $derived(Math.max(Math.log(5), ...rows.flatMap(({ logRatios }) => logRatios.map(Math.abs))));
</script>

<table>
  <thead>
    <tr>
      <th scope="col">Effect on the odds</th>
      {#each explanations as { id, name } (id)}
        <th scope="col" class="scale"><span class="unseen">{name}:</span> against · for</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    <tr>
      <th scope="row">Prior, for this age and sex</th>
      {#each explanations as { id, prior } (id)}<td class="prior figure">{formatRarity(prior)}</td>{/each}
    </tr>
    {#each notable as { key, name, state, logRatios } (key)}
      <tr>
        <th scope="row">
          {name}{#if state === 'absent'}<span class="soft">: absent</span>{/if}
        </th>
        {#each logRatios as logRatio, index (index)}
          <td>
            <div class={['effect', { against: logRatio < 0 }]}>
              <span class="figure">{formatRatio(Math.exp(logRatio))}</span>
              <span><span class="bar" style:width="{(Math.abs(logRatio) / fullBar) * 100}%"></span></span>
            </div>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
{#if slight.length > 0}
  <details class="small soft">
    <summary>{slight.length} more with little effect, given the rest</summary>
    {slight.map(({ name, state }) => (state === 'absent' ? `${name}: absent` : name)).join(' · ')}
  </details>
{/if}

<style>
  table {
    table-layout: fixed;
    font-size: var(--text-s);
  }
  th,
  td {
    padding: 3px 0;
  }
  tbody th {
    font-weight: 400;
  }
  summary {
    line-height: 24px;
  }
  .scale {
    width: var(--column, 40%);
    padding-right: 24px;
    text-align: center;
  }
  .prior {
    text-align: center;
  }
  .effect {
    display: flex;
    align-items: center;
  }
  .effect > span {
    display: flex;
    width: 50%;
  }
  .figure {
    justify-content: flex-end;
  }
  .effect .figure {
    padding-inline: 6px;
  }
  .bar {
    min-width: 1px;
    height: 10px;
    border-radius: 0 3px 3px 0;
    background: var(--accent);
    forced-color-adjust: none;
  }
  .against,
  .against > span {
    flex-direction: row-reverse;
  }
  .against .bar {
    border-radius: 3px 0 0 3px;
    background: var(--warning);
  }
</style>
