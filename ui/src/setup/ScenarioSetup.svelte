<!-- Each game has its own start screen. -->
<script lang="ts">
  import { call } from '../api/client';
  import type { Source } from '../api/wire';
  import Trouble from '../shell/Trouble.svelte';
  import FirefightSetup from './FirefightSetup.svelte';

  const { source }: { source: Source } = $props();
</script>

{#await call('scenario', { type: 'draft_scenario', source }) then { draft }}
  {#if draft.game === 'ogre'}
    {#await import('../ogre/Setup.svelte') then { default: Setup }}<Setup {source} />{/await}
  {:else if draft.game === 'plenary'}
    {#await import('../plenary/Setup.svelte') then { default: Setup }}<Setup {source} />{/await}
  {:else}
    <FirefightSetup {source} />
  {/if}
{:catch error}
  <Trouble {error} />
{/await}
