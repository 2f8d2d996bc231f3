<!-- The numbers and names that an effect takes. The app judges their bounds. -->
<script lang="ts">
  import { type Effect } from '../../api/wire';
  import Choice from '../../parts/Choice.svelte';
  import Select from '../../parts/Select.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import TextField from '../../parts/TextField.svelte';
  import Ticks from '../Ticks.svelte';
  import type { Cast } from './effects';

  const { effect, cast }: { effect: Exclude<Effect, string>; cast: Cast } = $props();
  const HITS = 'Hits: a number, or dice such as 2D6+1';
</script>

{#if 'recount' in effect}
  {const recount = $derived(effect.recount)}
  <Stepper label="The card" least={1} bind:value={recount.card} />
  <Stepper label="Counts as" least={0} bind:value={recount.counts_as} />
{:else if 'aim' in effect}
  <Stepper label="To its dice" bind:value={effect.aim} />
{:else if 'distract' in effect}
  <Stepper label="To its dice" bind:value={effect.distract} />
{:else if 'mine' in effect}
  <TextField label={HITS} bind:value={effect.mine} />
{:else if 'hits' in effect}
  <TextField label={HITS} bind:value={effect.hits} />
{:else if 'move_times' in effect}
  <Stepper label="Times as far" least={1} bind:value={effect.move_times} />
{:else if 'heal' in effect}
  <Stepper label="Figures in each unit" least={1} bind:value={effect.heal} />
{:else if 'arrive' in effect}
  <Ticks options={cast.reserves} ticked={effect.arrive} />
{:else if 'ignite' in effect}
  <Select label="Building" bare options={cast.buildings} bind:value={effect.ignite} />
{:else if 'rain' in effect}
  <Choice
    label="Rain"
    bare
    options={[
      [true, 'Rain starts'],
      [false, 'Rain stops'],
    ]}
    bind:value={effect.rain}
  />
{:else}
  {const add = $derived(effect.add)}
  <Select label="Counter" bare options={cast.counters} bind:value={add.counter} />
  <Stepper label="By" bind:value={add.amount} />
{/if}
