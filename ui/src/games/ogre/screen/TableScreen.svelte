<script lang="ts">
  import type { Battle } from '../../../battle/battle.svelte';
  import ScreenFrame from '../../../battle/screen/ScreenFrame.svelte';
  import CityPlan from '../city/CityPlan.svelte';
  import { piecesIn } from '../city/pieces';
  import Silhouette from '../forces/Silhouette.svelte';
  import type { Ogre } from '../play.svelte';
  import ScreenForce from './ScreenForce.svelte';
  import ScreenGauges from './ScreenGauges.svelte';

  const { battle }: { battle: Battle<Ogre> } = $props();
  const view = $derived(battle.now.view);
  const colours = $derived(view.sides.map(({ colour }) => colour));
  const sides = $derived(
    view.sides.filter(({ id, role }) => role === 'player' || view.units.some(({ side }) => side === id)),
  );
  const clock = $derived(
    view.turn === 0 ? 'Set-up' : `Turn ${view.turn}${view.last_turn ? ` of ${view.last_turn}` : ''}`,
  );
</script>

<ScreenFrame
  {battle}
  {colours}
  {clock}
  prompt={view.stage.prompt}
  speaker={view.result ? view.result.winners[0] : view.stage.side}
  panels={sides.length + (view.city ? 1 : 0)}
>
  {#snippet notes()}<ScreenGauges
      gauges={view.mission.gauges.filter(({ side }) => side === null)}
    />{/snippet}
  {#snippet picture({ unit })}
    {const record = $derived(view.units.find(({ id }) => id === unit)?.record)}
    <span class="piece"><Silhouette of={record?.class} squads={record?.strength} /></span>
  {/snippet}
  {#each sides as side, place (side.id)}
    <ScreenForce {view} {side} />
    {#if view.city && place === 0}
      <section aria-label="City" data-colour={view.city.run_by === null ? 'grey' : colours[view.city.run_by]}>
        <CityPlan hexes={view.city.hexes} pieces={(hex) => piecesIn(view, hex)} />
        <b>{view.city.status}</b>
      </section>
    {/if}
  {/each}
</ScreenFrame>

<style>
  .piece {
    --silhouette: calc(2 * var(--figure));
    display: flex;
    order: -1;
  }
  section {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    color: var(--colour);
    text-align: center;
  }
</style>
