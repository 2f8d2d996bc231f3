<!-- A bar for the draft, a hatched one for the standard rules, and a line across each for its 95% interval. -->
<script lang="ts">
  import type { PlaytestFigure } from '../../api/wire';
  import { percent } from '../../parts/numbers';

  interface Props {
    title: string;
    note: string;
    figures: PlaytestFigure[];
    tables: string[];
    /** They run from 0 to 1. */
    shares?: boolean;
  }
  const { title, note, figures, tables, shares }: Props = $props();
  const most = $derived(
    Math.max(1, ...figures.flatMap(({ estimates }) => estimates.map(({ high }) => high))),
  );
  const along = (value: number): string => `${(100 * value) / most}%`;
  const words = (value: number): string => (shares ? percent(value) : value.toFixed(1));
</script>

<figure class="panel stack tight" aria-label={title}>
  <figcaption>
    <h3>{title}</h3>
    <p class="soft">{note}</p>
  </figcaption>
  {#each figures as { name, colour, estimates }, index (index)}
    <div data-colour={colour}>
      <b class="tinted">{name}</b>
      {#each estimates as { value, low, high }, table (table)}
        <div class="row">
          {#if tables.length > 1}<span class="soft table-name">{tables[table]}</span>{/if}
          <span class="track grow">
            <i class={['bar', { standard: table > 0 }]} style:width={along(value)}></i>
            <i class="doubt" style:left={along(low)} style:width={along(high - low)}></i>
          </span>
          <span class="value">
            <b>{words(value)}</b> <small class="soft">{words(low)}–{words(high)}</small>
          </span>
        </div>
      {/each}
    </div>
  {/each}
</figure>

<style>
  h3 {
    font-size: 1.35rem;
  }
  .row {
    gap: 0.35rem;
  }
  .table-name {
    flex: 0 0 3.6rem;
    font-size: 0.8rem;
  }
  .track {
    position: relative;
    height: 1rem;
    border-radius: 0.2rem;
    background: var(--ground);
  }
  i {
    position: absolute;
    transition: all 0.3s;
  }
  .bar {
    height: 100%;
    border-radius: 0.2rem;
    background: color-mix(in srgb, var(--colour) 62%, var(--surface));
  }
  .standard {
    background: repeating-linear-gradient(
      -45deg,
      color-mix(in srgb, var(--colour) 50%, var(--surface)) 0 2px,
      transparent 2px 5px
    );
  }
  .doubt {
    top: 20%;
    height: 60%;
    border-inline: 1.5px solid var(--ink);
    background: linear-gradient(var(--ink), var(--ink)) center / 100% 1.5px no-repeat;
  }
  .value {
    flex: 0 0 6.1rem;
    white-space: nowrap;
  }
  small.soft {
    font-size: 0.75rem;
  }
</style>
