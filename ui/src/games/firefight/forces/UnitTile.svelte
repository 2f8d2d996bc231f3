<script lang="ts">
  import type { UnitView } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import Photo from '../../../parts/Photo.svelte';
  import Sighting from '../map/Sighting.svelte';
  import Marks from '../markers/Marks.svelte';
  import Company from '../people/Company.svelte';
  import { usePlay } from '../play.svelte';
  import { conditionOf, deedsOf, tasks } from '../words';
  import UnitFigures from './UnitFigures.svelte';
  import Marker from './Marker.svelte';

  interface Props {
    unit: UnitView;
    onclick: () => unknown;
    /** It can be given an order. */
    ready?: boolean;
    /** It can be shot at. */
    target?: boolean;
    chosen?: boolean;
    keys?: string;
  }
  const { unit, onclick, ready = false, target = false, chosen = false, keys }: Props = $props();
  const play = usePlay();
  const sighted = $derived(target ? play.map.sighted(unit.id) : undefined);
  const gone = $derived(unit.out || !unit.on_table);
  const [condition, tone] = $derived(conditionOf(unit));
  const deeds = $derived.by(() => {
    const done = deedsOf(unit);
    // The eye says so already.
    if (unit.watching) return [];
    return done.length === 0 && unit.spent && !gone ? ['acted'] : done;
  });
</script>

<div class="frame">
  <button
    class={{
      ready: ready && deeds.length === 0 && !unit.task,
      target,
      chosen,
      pictured: unit.photo,
      gone,
      spent: unit.spent && !ready,
    }}
    data-colour={play.colours[unit.side]}
    aria-pressed={chosen}
    aria-keyshortcuts={keys}
    {onclick}
  >
    {#if unit.photo}<span class="photo"><Photo id={unit.photo} /></span>{/if}
    <span class="name">
      <Marker {unit} />
      <b class="clip">{unit.label}</b>
      {#if target}<span class="aim"><Icon name={unit.hidden ? 'eye' : 'target'} /></span>{/if}
    </span>
    <span class="figures"><UnitFigures {unit} weapons={play.weapons} /></span>
    <span class="facts">
      {#if unit.vehicle}
        <b>Armour {unit.vehicle.armour}</b>
      {:else if unit.figures.length > 0}
        <b>{unit.fit}/{unit.figures.length}<span class="unseen"> fit</span></b>
      {/if}
      <span class={[tone, { veiled: unit.hidden, unseen: tone === 'steady' && (unit.inside || unit.task) }]}>
        {condition}
      </span>
      {#if sighted}<Sighting {sighted} />{/if}
      {#if unit.wounds?.lost && !gone}
        <span
          class="hurt"
          role="img"
          aria-label="one has lost {unit.wounds.lost} of {unit.wounds.each} wounds"
        >
          <Icon name="wound" />{unit.wounds.lost}
        </span>
      {/if}
      {#if play.hasMarkers && !unit.out}<Marks view={play.view} on={{ unit: unit.id }} />{/if}
      {#if unit.task}
        <span class="place task"><Icon name="tool" /><span class="clip">{tasks[unit.task.type]}</span></span>
      {:else if unit.inside}
        <span class={['place', { task: unit.contested }]}>
          <Icon name={unit.contested ? 'swords' : 'building' in unit.inside ? 'home' : 'move'} />
          <span class={{ unseen: !unit.contested }}>{unit.contested ? 'Fight in' : 'in'}</span>
          <span class="clip">{play.placeName(unit.inside)}</span>
        </span>
      {/if}
      {#if play.hasPeople}<Company {unit} />{/if}
      {#if unit.cover && !gone}<span class="cover" role="img" aria-label="in cover" title="In cover">
          <Icon name="shield" />
        </span>{/if}
      {#each unit.cards as card, index (index)}<span role="img" aria-label={card} title={card}>
          <Icon name="card" />
        </span>{/each}
      {#if unit.watching}<span class="deeds watch"><Icon name="eye" />on watch</span>{/if}
      {#if deeds.length > 0}<span class="deeds">
          <Icon name="check" /><span class="clip">{deeds.join(', ')}</span>
        </span>{/if}
    </span>
  </button>
</div>

<style>
  .frame {
    container-type: inline-size;
    height: 100%;
  }
  button {
    --figure: 0.95rem;
    --photo: 2.6rem;
    --icon: 0.85rem;
    position: relative;
    display: grid;
    grid-template: 'name' 'figures' 'facts' / minmax(0, 1fr);
    align-items: center;
    width: 100%;
    height: 100%;
    padding: 0.1rem 0.35rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--surface);
    text-align: left;
  }
  .pictured:has(.photo :global(img)) {
    padding-left: calc(var(--photo) + 0.5rem);
  }
  .photo {
    position: absolute;
    left: 0.2rem;
  }
  .ready {
    border-color: var(--colour);
    box-shadow: inset 0 0 0 1px var(--colour);
  }
  .target {
    border: 1px dashed var(--colour);
  }
  .chosen {
    border: 1px solid var(--colour);
    background: color-mix(in srgb, var(--colour) 10%, var(--surface));
    box-shadow: 0 0 0 2px var(--colour);
  }
  .spent:not(.chosen) {
    background: color-mix(in srgb, var(--ground) 65%, var(--surface));
  }
  button.gone:not(.chosen) {
    border-style: dashed;
    background: none;
  }
  .gone .figures,
  .gone .photo {
    opacity: 0.5;
  }
  .name,
  .facts,
  .facts > span,
  .aim {
    display: flex;
    gap: 0.25rem;
    align-items: center;
  }
  .name {
    grid-area: name;
    font-size: 0.88rem;
    line-height: 1.25;
  }
  .aim {
    --icon: 1.05em;
    flex: none;
    margin-left: auto;
    color: var(--colour);
  }
  .figures {
    grid-area: figures;
  }
  .facts {
    grid-area: facts;
    flex-wrap: wrap;
    row-gap: 0;
    color: var(--soft);
    font-size: 0.75rem;
    line-height: 1.25;
  }
  .facts > * {
    flex: none;
  }
  .pinned,
  .broken {
    padding: 0 0.25rem;
    border-radius: 0.2rem;
    background: var(--warn-ground);
    color: var(--warn);
    font-weight: 600;
  }
  .broken {
    background: var(--danger);
    color: var(--on-colour);
  }
  .veiled {
    color: var(--colour);
    font-weight: 600;
  }
  .cover :global(svg) {
    fill: currentColor;
  }
  .facts > .place {
    flex: 0 1 auto;
    gap: 0.1rem;
    min-width: var(--icon);
  }
  .task {
    color: var(--warn);
    font-weight: 600;
  }
  .facts > .deeds {
    min-width: var(--icon);
    flex: 0 1 auto;
    gap: 0;
    margin-left: auto;
    color: var(--ink);
    font-weight: 600;
  }
  .facts > .watch {
    gap: 0.15rem;
    color: var(--colour);
  }
  .facts > .hurt {
    gap: 0;
    color: var(--danger);
    font-weight: 600;
  }
  @container (min-width: 15rem) {
    button {
      --figure: 1.35rem;
      --photo: 3.1rem;
      --icon: 0.95rem;
      grid-template: 'name figures' 'facts figures' / minmax(0, 1.1fr) minmax(0, 1fr);
      gap: 0.1rem 0.4rem;
      min-height: 3.5rem;
      padding: 0.3rem 0.5rem;
    }
    .name {
      font-size: 1.02rem;
    }
    .facts {
      font-size: 0.82rem;
    }
  }
  @media (min-width: 1100px) and (min-height: 500px) {
    button {
      grid-template: 'name facts' 'figures figures' / minmax(0, max-content) minmax(36%, 1fr);
      --figure: 1.5rem;
    }
    .facts {
      justify-content: flex-end;
    }
  }
</style>
