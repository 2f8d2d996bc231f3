<!-- Before the battle: the models that a side needs for what it hides, shown only while it asks. -->
<script lang="ts">
  import Icon from '../../../parts/Icon.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import { attempt } from '../../../shell/notices.svelte';

  const { name, load }: { name: string; load: () => Promise<string[]> } = $props();
  let units = $state.raw<string[]>();
  const close = (): void => (units = undefined);
</script>

<svelte:document onvisibilitychange={close} />

<button class="button" onclick={async () => (units = await attempt(load()))}>
  <Icon name="eye" />{name} only: what it hides
</button>
{#if units}
  <Sheet title="{name} only" onclose={close}>
    {#each units as unit, index (index)}<p>{unit}</p>{/each}
    <button class="button" onclick={close}>Put it away</button>
  </Sheet>
{/if}
