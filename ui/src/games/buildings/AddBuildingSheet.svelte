<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../../api/client';
  import { device } from '../../api/device.svelte';
  import type { Measures, Model } from '../../api/wire';
  import { unusedName } from '../../parts/names';
  import Sheet from '../../parts/Sheet.svelte';
  import { latest } from '../../shell/latest.svelte';
  import { useAndKeep } from './collection';
  import House from './House.svelte';
  import ModelForm from './ModelForm.svelte';

  interface Props {
    /** Of the buildings on the table already. */
    names: string[];
    measure: (model: Model) => Promise<Measures>;
    onadd: (model: Model) => Promise<unknown>;
    onclose: () => void;
    /** It is for the collection itself, and for no table. */
    toCollection?: boolean;
  }
  const { names, measure, onadd, onclose, toCollection = false }: Props = $props();
  const mayKeep = $derived(!device.guest && !toCollection);
  const collection = latest(async () => (mayKeep ? call('models', { type: 'models' }) : undefined));

  const blank: Model = {
    name: unusedName(
      'House',
      untrack(() => names),
    ),
    size: '',
    wings: [],
    storeys: 1,
    material: 'stone',
    doors: [1, 0, 0, 0],
    windows: [1, 1, 1, 1],
    reinforced_roof: false,
    prepared: false,
    water: false,
  };

  async function add(model: Model, keep: boolean): Promise<void> {
    if (await useAndKeep(model, keep, onadd)) onclose();
  }
</script>

<Sheet title="Add a building" {onclose}>
  {#if collection.value?.models.length}
    <div class="shelf pairs" role="group" aria-label="From your collection">
      {#each collection.value.models as { id, model } (id)}
        <button class="button" onclick={() => add({ ...model, name: unusedName(model.name, names) }, false)}>
          <House {model} /><span class="clip">{model.name}</span>
        </button>
      {/each}
    </div>
  {/if}
  <ModelForm initial={blank} action="Add it" {measure} {mayKeep} onsubmit={add} />
</Sheet>

<style>
  .shelf {
    --house: 1.9rem;
    gap: 0.3rem;
  }
  button {
    justify-content: start;
    padding: 0 0.4rem;
  }
</style>
