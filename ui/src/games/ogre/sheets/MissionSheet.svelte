<!-- How the scenario stands: its counters, each side's notes, and the zones that are scored. -->
<script lang="ts">
  import { limits, type Gauge } from '../../../api/wire';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import CityPlan from '../city/CityPlan.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const { mission, sides, result } = $derived(play.view);
  const us = $derived(sides.find(({ ours }) => ours)?.id);
  const canSet = ({ whole, side }: Gauge): boolean =>
    whole !== null && !result && (side === null ? us !== undefined : play.side(side).ours);
  let byHand = $state(false);
</script>

{#snippet gauges(whose: number | null)}
  {#each mission.gauges.filter(({ side }) => side === whose) as gauge (gauge.counter)}
    {const { counter, name, value, of, whole } = $derived(gauge)}
    {#if byHand && canSet(gauge)}
      <Stepper
        label={name}
        least={-limits.ogre.counter}
        most={limits.ogre.counter}
        value={whole ?? 0}
        onchange={(value) => play.correct({ type: 'counter', counter, side: whose ?? us ?? 0, value })}
      />
    {:else}
      <p class="row"><span class="grow">{name}</span><b>{value}{of ? ` of ${of[0]}` : ''}</b></p>
    {/if}
  {/each}
{/snippet}

<Sheet title="The scenario" onclose={play.close}>
  {@render gauges(null)}
  {#each sides as { id, name, colour, notes } (id)}
    {#if notes.length > 0 || mission.gauges.some(({ side }) => side === id)}
      <section class="panel stack" data-colour={colour} aria-label={name}>
        <h3 class="tinted">{name}</h3>
        {@render gauges(id)}
        {#each notes as note, index (index)}<p>{note}</p>{/each}
      </section>
    {/if}
  {/each}
  {#each mission.zones as [name, hexes] (name)}
    <h3 class="label">{name}</h3>
    <CityPlan {hexes} onpick={(hex) => play.open({ name: 'hex', hex })} height="16rem" />
  {/each}
  {#if mission.gauges.some(canSet)}
    <div><Toggle label="Set the counters by hand" bind:on={byHand} /></div>
  {/if}
  <button class="button" onclick={() => play.open({ name: 'briefing' })}>The briefing and its rules</button>
</Sheet>
