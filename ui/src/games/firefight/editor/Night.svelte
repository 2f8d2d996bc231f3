<!-- Above a mission's parts: what they are for, and night, which takes several keys. -->
<script lang="ts">
  import Icon from '../../../parts/Icon.svelte';
  import { offerUndo } from '../../../workshop/autosave.svelte';
  import type { Place } from '../../../workshop/form/form.svelte';
  import { useScenario } from '../../../workshop/scenarios/context';
  import { edit } from './edit';

  const { root }: { root: Place } = $props();
  const scenario = useScenario();

  async function add(): Promise<void> {
    if (await edit(scenario, () => ({ type: 'add_night' })))
      offerUndo('Added the marker “Night” and the event “Dawn”.');
  }
</script>

<p class="soft">To hide a unit, or to give it a medic or names, open it under its side.</p>
{#if !root.at('rules.markers.night')}
  <button class="button" onclick={add}><Icon name="plus" />Fight it at night</button>
{/if}
