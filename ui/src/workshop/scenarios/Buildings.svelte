<script lang="ts">
  import { call } from '../../api/client';
  import type { Measures, Model, ScenarioFile } from '../../api/wire';
  import AddBuildingSheet from '../../games/buildings/AddBuildingSheet.svelte';
  import { useAndKeep } from '../../games/buildings/collection';
  import House from '../../games/buildings/House.svelte';
  import ModelForm from '../../games/buildings/ModelForm.svelte';
  import Icon from '../../parts/Icon.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import { copyOf } from '../catalogue';
  import Entry from '../Entry.svelte';
  import { removeFrom } from '../removal';
  import Section from '../Section.svelte';
  import { detachBuilding, renameBuilding } from './references';

  const { file }: { file: ScenarioFile } = $props();
  let adding = $state(false);
  let open = $state.raw<Model>();
  const names = $derived(file.buildings.map(({ name }) => name));

  /** By the building rules alone, since the scenario may not be sound yet. */
  async function measure(model: Model): Promise<Measures> {
    const rules = { buildings: copyOf(file.rules.buildings) };
    const question = { type: 'building', model } as const;
    return (await call('answer', { type: 'ask_scenario', source: 'buildings', rules, question }))
      .answer as Measures;
  }

  async function add(model: Model): Promise<unknown> {
    return (await attempt(measure(model))) && file.buildings.push(model);
  }

  async function change(building: Model, model: Model, keep: boolean): Promise<void> {
    if (!(await useAndKeep(model, keep, () => attempt(measure(model))))) return;
    renameBuilding(file, building, model.name.trim());
    Object.assign(building, model, { name: model.name.trim() });
    open = undefined;
  }

  function remove(building: Model): void {
    removeFrom(file.buildings, building, building.name, () => detachBuilding(file, building));
  }
</script>

<Section title="Buildings" note={names.join(', ')}>
  <ul>
    {#each file.buildings as model (model)}
      <Entry name={model.name} detail="{model.material}, {model.size}" onclick={() => (open = model)}>
        {#snippet emblem()}<House {model} />{/snippet}
        <IconButton icon="trash" label="Remove {model.name}" onclick={() => remove(model)} />
      </Entry>
    {/each}
  </ul>
  <button class="button" onclick={() => (adding = true)}><Icon name="plus" />Add a building</button>
</Section>

{#if adding}<AddBuildingSheet {names} {measure} onadd={add} onclose={() => (adding = false)} />{/if}
{#each open ? [open] : [] as building (building)}
  <Sheet title={building.name} onclose={() => (open = undefined)}>
    <ModelForm
      initial={copyOf(building)}
      action="Change it"
      {measure}
      onsubmit={(model, keep) => change(building, model, keep)}
    />
  </Sheet>
{/each}
