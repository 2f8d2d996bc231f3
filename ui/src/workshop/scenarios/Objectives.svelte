<script lang="ts">
  import type { ScenarioFile } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import { unusedId, unusedName } from '../../parts/names';
  import Select from '../../parts/Select.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import { removeFrom } from '../removal';
  import type { Cast } from '../rules/effects';
  import Section from '../Section.svelte';
  import Item from './Item.svelte';

  const { file, cast }: { file: ScenarioFile; cast: Cast } = $props();
  const names = $derived(file.objectives.map(({ name }) => name));

  function add(): void {
    const ids = file.objectives.map(({ id }) => id ?? '');
    file.objectives.push({
      id: unusedId('objective', ids),
      name: unusedName('Objective', names),
      points: 10,
      held_by: null,
    });
  }
</script>

<Section title="Objectives" note={names.join(', ')}>
  {#each file.objectives as objective (objective)}
    <Item
      kind="Objective"
      item={objective}
      onremove={() => removeFrom(file.objectives, objective, objective.name)}
    >
      <Stepper label="Points for holding it" least={0} bind:value={objective.points} />
      <Select
        label="Held at the start by"
        options={[[null, 'Nobody'], ...cast.sides]}
        bind:value={objective.held_by}
      />
    </Item>
  {/each}
  <button class="button" onclick={add}><Icon name="plus" />Add an objective</button>
</Section>
