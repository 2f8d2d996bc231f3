<!-- The scenario's buildings, and any that the players add before the first turn. -->
<script lang="ts">
  import type { Model, Source, VillageView } from '../../../api/wire';
  import AddBuildingSheet from '../../buildings/AddBuildingSheet.svelte';
  import BuildingTile from '../../buildings/BuildingTile.svelte';
  import Conditions from '../../buildings/Conditions.svelte';
  import House from '../../buildings/House.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import type { Changes } from './changes.svelte';

  const { village, source, changes }: { village: VillageView; source: Source; changes: Changes } = $props();
  let adding = $state(false);
  const names = $derived(
    [...village.buildings.map(({ model }) => model), ...changes.buildings].map(({ name }) => name),
  );

  async function add(model: Model): Promise<unknown> {
    return (await attempt(changes.measure(source, model))) && changes.buildings.push(model);
  }
</script>

<section class="panel stack tight" aria-label="Buildings">
  <h2 class="label">Buildings</h2>
  {#each village.buildings as building (building.id)}
    <BuildingTile {building} simple={village.simple}>
      <span class="soft">{building.model.size}</span>
    </BuildingTile>
  {/each}
  {#each changes.buildings as model, index (model)}
    <div class="row added">
      <House {model} />
      <span class="grow"><b>{model.name}</b> <span class="soft">{model.size}</span></span>
      <IconButton
        icon="trash"
        label="Remove {model.name}"
        onclick={() => changes.buildings.splice(index, 1)}
      />
    </div>
  {/each}
  <button class="button" onclick={() => (adding = true)}><Icon name="plus" />Add a building</button>
  <Conditions
    {village}
    onrain={(rain) => (changes.rain = rain)}
    onbase={(size) => attempt(changes.setBase(source, size))}
  />
</section>

{#if adding}
  <AddBuildingSheet
    {names}
    measure={(model) => changes.measure(source, model)}
    onadd={add}
    onclose={() => (adding = false)}
  />
{/if}

<style>
  .added {
    padding-left: 0.55rem;
  }
</style>
