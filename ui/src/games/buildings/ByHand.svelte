<!-- Everything about one building that can be set by hand. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BuildingView, Change, Measures, Model } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { useAndKeep } from './collection';
  import ModelForm from './ModelForm.svelte';

  interface Props {
    view: BuildingView;
    measure: (model: Model) => Promise<Measures>;
    change: (change: Change) => Promise<boolean>;
    /** What the game adds. */
    children?: Snippet;
  }
  const { view, measure, change, children }: Props = $props();
  const building = $derived(view.id);
  let measuring = $state(false);
  const edit = (model: Model): Promise<boolean> => change({ type: 'edit', building, model });
</script>

<details>
  <summary>Correct by hand</summary>
  <div class="stack tight">
    <Stepper
      label="Protection"
      least={0}
      value={view.protection}
      onchange={(protection) => change({ type: 'protection', building, protection })}
    />
    <div class="pairs">
      <Toggle
        label="On fire"
        on={view.burning}
        onchange={(burning) => change({ type: 'burning', building, burning })}
      />
      <Toggle
        label="Burnt out"
        on={view.gutted}
        onchange={(gutted) => change({ type: 'gutted', building, gutted })}
      />
      <Toggle label="Water near" on={view.model.water} onchange={(water) => edit({ ...view.model, water })} />
      <Toggle
        label="Prepared"
        on={view.model.prepared}
        onchange={(prepared) => edit({ ...view.model, prepared })}
      />
    </div>
    {#each view.clocks as { id: clock, label, minutes_left } (clock)}
      <Stepper
        label="Minutes of {label}"
        least={0}
        value={minutes_left}
        onchange={(minutes) => change({ type: 'minutes_left', building, clock, minutes })}
      />
      <button class="button" onclick={() => change({ type: 'stop_clock', building, clock })}>
        Stop the {label}
      </button>
    {/each}
    {@render children?.()}
    {#if measuring}
      <ModelForm
        initial={view.model}
        action="Save"
        {measure}
        onsubmit={async (model, keep) => (measuring = !(await useAndKeep(model, keep, edit)))}
      />
    {:else}
      <button class="button" onclick={() => (measuring = true)}>
        <Icon name="pencil" />Name and measurements
      </button>
    {/if}
    <button class="button danger" onclick={() => change({ type: 'remove', building })}>
      <Icon name="trash" />Take it off the table
    </button>
  </div>
</details>
