<script lang="ts">
  import type { OgreUnitView } from '../../../api/wire';
  import { usePlay } from '../play.svelte';
  import Silhouette from './Silhouette.svelte';

  const { unit }: { unit: OgreUnitView } = $props();
  const play = usePlay();
  const { record } = $derived(unit);
  const isPicked = $derived(play.count(unit.id) > 0 || play.mover === unit.id);
  const isReady = $derived(record?.arms.some((arm) => arm.ready > 0 || arm.can_intercept));
  const figures = $derived.by(() => {
    if (record?.class === 'infantry') return `${record.strength} × ${record.figures}`;
    return record?.class === 'building' ? `${record.strength}/${record.full} SP` : record?.figures;
  });
  const states = $derived([
    ...unit.states,
    ...(unit.hidden && record ? ['Hidden'] : []),
    ...(unit.has_fired && unit.fate === null && play.view.stage.waiting === 'attacks' ? ['Fired'] : []),
  ]);
</script>

<button
  class={[
    'row',
    {
      ready: isReady,
      out: unit.fate !== null,
      lost: unit.fate !== null && unit.fate !== 'escaped',
      down: unit.condition !== 'fit',
    },
  ]}
  aria-pressed={isPicked}
  onclick={() => play.tap(unit)}
>
  <span class="piece">
    <Silhouette of={record?.is_command_post ? 'building' : record?.class} squads={record?.strength} />
  </span>
  <span class="grow words">
    <b class="name">{unit.name}</b>
    {#if unit.fate === null}<span>{[figures, unit.place].filter(Boolean).join(' · ')}</span>{/if}
    {#if states.length > 0}<span class="states">{states.join(' · ')}</span>{/if}
  </span>
</button>

<style>
  button {
    gap: 0.35rem;
    width: 100%;
    height: 100%;
    min-height: var(--tap);
    padding: 0.1rem 0.3rem 0.1rem 0.25rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: left;
  }
  .piece {
    display: flex;
    flex: none;
    color: var(--colour);
  }
  .words {
    display: grid;
    color: var(--soft);
    font-size: 0.78rem;
    line-height: 1.15;
  }
  .name {
    color: var(--ink);
    font-size: 0.92rem;
  }
  .states {
    font-weight: 600;
  }
  .ready {
    border-color: var(--colour);
    box-shadow: inset 0 0 0 1px var(--colour);
  }
  .down {
    background: var(--warn-ground);
  }
  .down .piece {
    rotate: -12deg;
  }
  .out {
    border-style: dashed;
    background: none;
  }
  .out .piece {
    opacity: 0.3;
  }
  .out .name {
    color: var(--soft);
  }
  .lost .name {
    text-decoration: line-through;
  }
  [aria-pressed='true'] {
    background: var(--colour);
  }
  [aria-pressed='true'] :is(.piece, .words, .name) {
    color: var(--on-colour);
  }
</style>
