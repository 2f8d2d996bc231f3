<script lang="ts">
  import { askScenario } from '../../../api/scenarios';
  import type { Measures, Model } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import { copyOf } from '../../../workshop/catalogue';
  import Entry from '../../../workshop/Entry.svelte';
  import Fold from '../../../workshop/form/Fold.svelte';
  import type { Place } from '../../../workshop/form/form.svelte';
  import Notes from '../../../workshop/form/Notes.svelte';
  import { removeFrom } from '../../../workshop/removal';
  import { useScenario } from '../../../workshop/scenarios/context';
  import AddBuildingSheet from '../../buildings/AddBuildingSheet.svelte';
  import { useAndKeep } from '../../buildings/collection';
  import House from '../../buildings/House.svelte';
  import ModelForm from '../../buildings/ModelForm.svelte';
  import { edit } from './edit';

  const { place }: { place: Place } = $props();
  const scenario = useScenario();
  const file = scenario.draft;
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
    await edit(scenario, () => ({
      type: 'rename_building',
      building: placeOf(building),
      name: model.name.trim(),
    }));
    open = undefined;
  }

  const detach = (model: Model): Promise<boolean> =>
    edit(scenario, () => ({ type: 'detach_building', building: placeOf(model) }));
</script>

<Fold title="Buildings" note={names.join(', ')} places={[place]}>
  <Notes {place} shown={place.children} />
  <ul>
    {#each place.children as item (item.key)}
      {const model = $derived(item.value as Model)}
      <Entry name={model.name} detail="{model.material}, {model.size}" onclick={() => (open = model)}>
        {#snippet emblem()}<House {model} />{/snippet}
        <IconButton
          icon="trash"
          label="Remove {model.name}"
          onclick={() => removeFrom(file.buildings, model, model.name, detach)}
        />
      </Entry>
      {#if item.warnings.length > 0}<li><Notes place={item} /></li>{/if}
    {/each}
  </ul>
  <button class="button" onclick={() => (adding = true)}><Icon name="plus" />Add a building</button>
</Fold>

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
