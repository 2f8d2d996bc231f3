<!-- The numbers and names that an effect takes. The app judges their bounds. -->
<script lang="ts">
  import type { Effect } from '../../api/wire';
  import Choice from '../../parts/Choice.svelte';
  import Select from '../../parts/Select.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import TextField from '../../parts/TextField.svelte';
  import Ticks from '../Ticks.svelte';
  import type { Cast } from './effects';

  const { effect, cast }: { effect: Exclude<Effect, string>; cast: Cast } = $props();
  const set = (key: string) => (value: unknown) => Object.assign(effect, { [key]: value });
  const HITS = 'Hits: a number, or dice such as 2D6+1';
</script>

{#if 'recount' in effect}
  {const recount = $derived(effect.recount)}
  <Stepper label="The card" least={1} value={recount.card} onchange={(it) => (recount.card = it)} />
  <Stepper
    label="Counts as"
    least={0}
    value={recount.counts_as}
    onchange={(it) => (recount.counts_as = it)}
  />
{:else if 'aim' in effect}
  <Stepper label="To its dice" value={effect.aim} onchange={set('aim')} />
{:else if 'distract' in effect}
  <Stepper label="To its dice" value={effect.distract} onchange={set('distract')} />
{:else if 'mine' in effect}
  <TextField label={HITS} longest={20} value={effect.mine} onchange={set('mine')} />
{:else if 'hits' in effect}
  <TextField label={HITS} longest={20} value={effect.hits} onchange={set('hits')} />
{:else if 'move_times' in effect}
  <Stepper label="Times as far" least={1} value={effect.move_times} onchange={set('move_times')} />
{:else if 'heal' in effect}
  <Stepper label="Figures in each unit" least={1} value={effect.heal} onchange={set('heal')} />
{:else if 'arrive' in effect}
  <Ticks options={cast.reserves} ticked={effect.arrive} />
{:else if 'ignite' in effect}
  <Select label="Building" bare options={cast.buildings} value={effect.ignite} onchange={set('ignite')} />
{:else if 'rain' in effect}
  <Choice
    label="Rain"
    bare
    options={{ starts: 'Rain starts', stops: 'Rain stops' }}
    value={effect.rain ? 'starts' : 'stops'}
    onchange={(it) => set('rain')(it === 'starts')}
  />
{:else}
  {const add = $derived(effect.add)}
  <Select
    label="Counter"
    bare
    options={cast.counters}
    value={add.counter}
    onchange={(it) => (add.counter = it)}
  />
  <Stepper label="By" value={add.amount} onchange={(it) => (add.amount = it)} />
{/if}
