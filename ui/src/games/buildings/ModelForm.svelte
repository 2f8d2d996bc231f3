<!-- A model's measurements, with what they come to as they are typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { device } from '../../api/device.svelte';
  import type { Measures, Model } from '../../api/wire';
  import Choice from '../../parts/Choice.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { latest } from '../../shell/latest.svelte';
  import { messageOf } from '../../shell/notices.svelte';
  import FacePlan from './FacePlan.svelte';
  import { faceOrder, faces, materials } from './words';

  interface Props {
    initial: Model;
    action: string;
    measure: (model: Model) => Promise<Measures>;
    mayKeep?: boolean;
    /** `keep` is whether it is also to go into the player's collection. */
    onsubmit: (model: Model, keep: boolean) => unknown;
  }
  const { initial, action, measure, mayKeep = !device.guest, onsubmit }: Props = $props();
  const draft: Model = $state(untrack(() => structuredClone(initial)));
  let wings = $state(draft.wings.join(' + '));
  let keep = $state(false);
  const model: Model = $derived({
    ...$state.snapshot(draft),
    wings: wings.split('+').filter((wing) => wing.trim()),
  });
  const measures = latest(async () => (model.size.trim() ? measure(model) : undefined));
  const flags = { water: 'Water near', prepared: 'Prepared', reinforced_roof: 'Reinforced roof' };

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit(model, keep);
  }
</script>

<form class="stack" onsubmit={submit}>
  <div class="row">
    <label class="grow">
      <span class="label">Name</span><input autocomplete="off" bind:value={draft.name} />
    </label>
    <label class="grow">
      <span class="label">Front × depth</span>
      <input autocomplete="off" placeholder="150 x 100 mm" bind:value={draft.size} />
    </label>
  </div>
  {#if measures.error}<p class="wrong" role="alert">{messageOf(measures.error)}</p>{/if}
  <Choice label="Material" bare options={materials} bind:value={draft.material} />
  <Stepper label="Storeys" least={1} bind:value={draft.storeys} />
  <div class="pairs">
    {#each Object.keys(flags) as (keyof typeof flags)[] as flag (flag)}
      <Toggle label={flags[flag]} bind:on={draft[flag]} />
    {/each}
    {#if mayKeep}<Toggle label="Keep in my collection" bind:on={keep} />{/if}
  </div>
  <details>
    <summary>Doors, windows and wings</summary>
    {#each faceOrder as face, index (face)}
      {#each ['doors', 'windows'] as const as kind (kind)}
        <Stepper
          label="{faces[face]} {kind}"
          least={0}
          value={draft[kind][index] ?? 0}
          onchange={(count) => (draft[kind][index] = count)}
        />
      {/each}
    {/each}
    <label>
      <span class="label">Wings behind it, for an L</span>
      <input autocomplete="off" placeholder="50 x 75 mm + 50 x 50 mm" bind:value={wings} />
    </label>
  </details>
  <button class="button primary" disabled={!model.size.trim()}>{action}</button>
  {#if measures.value && !measures.error}<FacePlan measures={measures.value} />{/if}
</form>

<style>
  form {
    gap: 0.5rem;
  }

  details {
    margin: -0.5rem 0 -0.3rem;
  }
</style>
