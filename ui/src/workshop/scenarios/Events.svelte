<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { ScenarioFile } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import { unusedName } from '../../parts/names';
  import Stepper from '../../parts/Stepper.svelte';
  import TextField from '../../parts/TextField.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { removeFrom } from '../removal';
  import EffectList from '../rules/EffectList.svelte';
  import type { Cast } from '../rules/effects';
  import Section from '../Section.svelte';
  import FormulaField from './FormulaField.svelte';
  import Item from './Item.svelte';

  const { file, cast }: { file: ScenarioFile; cast: Cast } = $props();
  const names = $derived(file.events.map(({ name }) => name));
  /** Those whose condition is being typed, even while it is only a round. */
  const byFormula = new SvelteSet<object>();

  function add(): void {
    file.events.push({ name: unusedName('Event', names), text: '', when: 'round >= 2', effects: [] });
  }
</script>

<Section title="Events and reinforcements" note={names.length > 0 ? String(names.length) : undefined}>
  <p class="soft">Each happens once. To hold a unit back, open it and tick “A reinforcement”.</p>
  {#each file.events as event (event)}
    {const round = $derived(byFormula.has(event) ? undefined : /^round >= (\d+)$/.exec(event.when)?.[1])}
    <Item kind="Event" item={event} onremove={() => removeFrom(file.events, event, event.name)}>
      {#if round}
        <Stepper
          label="In round"
          least={1}
          value={Number(round)}
          onchange={(it) => (event.when = `round >= ${it}`)}
        />
      {:else}
        <FormulaField
          {file}
          label="As soon as"
          joint=" and "
          value={event.when}
          onchange={(it) => (byFormula.add(event), (event.when = it))}
        />
      {/if}
      <Toggle
        label="On a condition"
        on={!round}
        onchange={(on) =>
          on
            ? byFormula.add(event)
            : (byFormula.delete(event), (event.when = /round >= \d+/.exec(event.when)?.[0] ?? 'round >= 2'))}
      />
      <TextField
        label="Read out to the players"
        lines={2}
        longest={600}
        value={event.text}
        onchange={(it) => (event.text = it)}
      />
      <EffectList effects={event.effects} {cast} allows={({ alone, targets }) => !alone && !targets} />
    </Item>
  {/each}
  <button class="button" onclick={add}><Icon name="plus" />Add an event</button>
</Section>
