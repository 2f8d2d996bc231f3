<script lang="ts">
  import { askScenario } from '../../api/scenarios';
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
  import { useDraft } from './draft.svelte';

  const { file }: { file: ScenarioFile } = $props();
  const draft = useDraft();
  const placeOf = (model: Model): number => file.buildings.indexOf(model);
  let adding = $state(false);
  let open = $state.raw<Model>();
  const names = $derived(file.buildings.map(({ name }) => name));

  /** By the building rules alone, since the scenario may not be sound yet. */
  function measure(model: Model): Promise<Measures> {
    const rules = { buildings: copyOf(file.rules.buildings) };
    return askScenario({ source: 'buildings', rules }, { type: 'building', model });
  }

  async function add(model: Model): Promise<unknown> {
    return (await attempt(measure(model))) && file.buildings.push(model);
  }

  async function change(building: Model, model: Model, keep: boolean): Promise<void> {
    if (!(await useAndKeep(model, keep, () => attempt(measure(model))))) return;
    Object.assign(building, model, { name: building.name });
    await draft.edit(() => ({
      type: 'rename_building',
      building: placeOf(building),
      name: model.name.trim(),
    }));
    open = undefined;
  }

  const detach = (model: Model): Promise<boolean> =>
    draft.edit(() => ({ type: 'detach_building', building: placeOf(model) }));
</script>

<Section title="Buildings" note={names.join(', ')}>
  <ul>
    {#each file.buildings as model (model)}
      <Entry name={model.name} detail="{model.material}, {model.size}" onclick={() => (open = model)}>
        {#snippet emblem()}<House {model} />{/snippet}
        <IconButton
          icon="trash"
          label="Remove {model.name}"
          onclick={() => removeFrom(file.buildings, model, model.name, detach)}
        />
      </Entry>
    {/each}
  </ul>
  <button class="button" onclick={() => (adding = true)}><Icon name="plus" />Add a building</button>
</Section>

{#if adding}<AddBuildingSheet {names} {measure} onadd={add} onclose={() => (adding = false)} />{/if}
{#each file.buildings.filter((it) => it === open) as building (building)}
  <Sheet title={building.name} onclose={() => (open = undefined)}>
    <ModelForm
      initial={copyOf(building)}
      action="Change it"
      {measure}
      onsubmit={(model, keep) => change(building, model, keep)}
    />
  </Sheet>
{/each}
