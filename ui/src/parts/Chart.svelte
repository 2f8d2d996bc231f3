<!-- Lines, or groups of bars. Every second line is dashed, so that colour is not all that tells them apart. -->
<script lang="ts">
  import type { Chart } from '../api/wire';
  import { present } from './present';

  const { chart }: { chart: Chart } = $props();
  const { title, note, bars, labels, most, series } = $derived(chart);
  const x = (place: number): number => 34 + (276 * place) / Math.max(1, labels.length - 1);
  const y = (value: number): number => 160 - (148 * value) / most;
</script>

<figure class="panel">
  <figcaption>
    <h3>{title}</h3>
    <p class="soft">
      {note}
      {#each series as { name, colour }, index (index)}<b data-colour={colour}>{name}</b>{/each}
    </p>
  </figcaption>
  {#if bars}
    {#each labels as label, place (place)}
      <div class="group">
        <span>{label}</span>
        <div>
          {#each series.filter(({ values }) => values[place]) as { name, colour, values }, index (index)}
            <div class="row" data-colour={colour}>
              <i style:width="{(60 * present(values[place])) / most}%"></i>{values[place]}
              {name}
            </div>
          {:else}nothing{/each}
        </div>
      </div>
    {/each}
  {:else}
    <svg
      viewBox="0 0 324 184"
      role="img"
      aria-label={series.map(({ name, values }) => `${name}: ${values.join(', ')}.`).join(' ')}
    >
      {#each [0, most / 2, most] as value (value)}<path d="M28 {y(value)}H316" /><text
          x="12"
          y={y(value) + 4}
        >
          {value}
        </text>{/each}
      {#each labels as label, place (place)}{#if place % Math.ceil(labels.length / 12) === 0}<text
            x={x(place)}
            y="180"
          >
            {label}
          </text>{/if}{/each}
      {#each series as { colour, values }, index (index)}
        <g data-colour={colour}>
          <polyline
            points={values.map((value, place) => `${x(place)},${y(value)}`).join(' ')}
            stroke-dasharray={index % 2 ? '7 4' : undefined}
          />
          {#each values as value, place (place)}<circle
              cx={x(place)}
              cy={y(value)}
              r={index % 2 ? 2.5 : 4}
            />{/each}
        </g>
      {/each}
    </svg>
  {/if}
</figure>

<style>
  h3 {
    font-size: 1.35rem;
  }
  b {
    margin-left: 0.6rem;
    color: var(--colour);
    white-space: nowrap;
  }
  b::before {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.25em;
    background: currentColor;
    content: '';
  }
  text {
    fill: var(--soft);
    font-size: 12px;
    text-anchor: middle;
  }
  path {
    stroke: var(--line);
  }
  polyline {
    fill: none;
    stroke: var(--colour);
    stroke-width: 2.5;
  }
  circle {
    fill: var(--colour);
  }
  .group {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: 0.4rem;
    align-items: center;
    padding: 0.15rem 0;
    border-top: 1px solid var(--line);
    font-size: 0.8rem;
    line-height: 1.1;
  }
  i {
    min-width: 2px;
    height: 0.6rem;
    background: var(--colour);
  }
</style>
