<script lang="ts">
  import type { ScenarioFile } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import { unusedId, unusedName } from '../../parts/names';
  import Select from '../../parts/Select.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import { removeFrom, removeKey } from '../removal';
  import type { Cast } from '../rules/effects';
  import Section from '../Section.svelte';
  import { useDraft } from './draft.svelte';
  import FormulaField from './FormulaField.svelte';
  import Item from './Item.svelte';

  const { file, cast }: { file: ScenarioFile; cast: Cast } = $props();
  const draft = useDraft();
  const names = $derived([...Object.values(file.counters), ...file.score].map(({ name }) => name));

  function addCounter(): void {
    file.counters[unusedId('tally', Object.keys(file.counters))] = {
      name: unusedName('Counter', names),
      start: 0,
    };
  }

  function addTerm(): void {
    file.score.push({ name: unusedName('Bonus', names), side: file.sides[0]?.id ?? '', points: '5' });
  }
</script>

<Section title="Counters and bonuses" note={names.join(', ')}>
  <p class="soft">A counter is a tally that players, cards and events change. A bonus scores by a formula.</p>
  {#each Object.entries(file.counters) as [id, counter] (id)}
    <Item kind="Counter" item={counter} onremove={() => removeKey(file.counters, id)}>
      <Stepper label="At the start" bind:value={counter.start} />
    </Item>
  {/each}
  {#each file.score as term (term)}
    <Item kind="Bonus" item={term} onremove={() => removeFrom(file.score, term, term.name)}>
      <Select label="For" options={cast.sides} bind:value={term.side} />
      <FormulaField
        label="Points"
        bind:value={term.points}
        onword={(word) => draft.edit(() => ({ type: 'extend_bonus', bonus: file.score.indexOf(term), word }))}
      />
    </Item>
  {/each}
  <div class="row wrap">
    <button class="button" onclick={addCounter}><Icon name="plus" />Add a counter</button>
    <button class="button" onclick={addTerm}><Icon name="plus" />Add a bonus</button>
  </div>
</Section>

<style>
  button {
    flex: 1 1 auto;
  }
</style>
