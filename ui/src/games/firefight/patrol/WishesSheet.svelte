<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../../../api/client';
  import { askScenario } from '../../../api/scenarios';
  import type { Measures, Model } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import { listOf } from '../../../parts/names';
  import { keyOf } from '../../../parts/options';
  import Select from '../../../parts/Select.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import AddBuildingSheet from '../../buildings/AddBuildingSheet.svelte';
  import SizeFields from '../photo/SizeFields.svelte';
  import ForceSelect from '../setup/ForceSelect.svelte';
  import type { Offers, Wishes } from './wishes';

  interface Props {
    wishes: Wishes;
    offers: Offers;
    onchange: (wishes: Wishes) => void;
    onclose: () => void;
  }
  const { wishes, offers, onchange, onclose }: Props = $props();
  const draft = $state(untrack(() => structuredClone(wishes)));
  let names = $state.raw<string[]>([]);
  let adding = $state(false);
  const orAny = (options: [string, string][]): [string | undefined, string][] => [
    [undefined, 'Any'],
    ...options,
  ];

  async function shelve(model?: Model): Promise<boolean> {
    const reply = await attempt(call('models', model ? { type: 'save_model', model } : { type: 'models' }));
    names = reply?.models.map((it) => it.model.name) ?? names;
    return reply !== undefined;
  }

  void shelve();
</script>

<Sheet title="Change the patrol" {onclose}>
  <div class="field">
    <span class="label" aria-hidden="true">Force</span>
    <ForceSelect bind:force={draft.force} groups={offers.forces} none="A platoon to suit the setting" />
  </div>
  <div class="pairs">
    <Select label="Mission" options={orAny(offers.missions)} bind:value={draft.mission} />
    <Select
      label="Setting"
      options={orAny(offers.settings)}
      bind:value={draft.settings[keyOf(draft.force)]}
    />
  </div>
  <SizeFields bind:size={draft.table} />
  <Choice
    label="Buildings"
    options={{ own: 'Mine', setting: 'The setting’s', none: 'None' }}
    bind:value={draft.buildings}
  />
  {#if draft.buildings === 'own'}
    <div class="row">
      <p class="soft grow">{listOf(names) || 'You have measured none yet, so the setting’s stand in.'}</p>
      <button class="button" onclick={() => (adding = true)}><Icon name="plus" />Add one</button>
    </div>
  {/if}
  <button class="button primary" onclick={() => onchange($state.snapshot(draft))}>Make the patrol</button>
</Sheet>

{#if adding}
  <AddBuildingSheet
    {names}
    measure={(model) => askScenario<Measures>({ source: 'buildings' }, { type: 'building', model })}
    onadd={shelve}
    onclose={() => (adding = false)}
    toCollection
  />
{/if}

<style>
  .pairs {
    gap: 0.5rem;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
