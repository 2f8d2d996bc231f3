<!-- Each game has its own start screen. -->
<script lang="ts">
  import { call } from '../api/client';
  import type { GameKind, Source } from '../api/wire';
  import { games } from '../games/registry';
  import Trouble from '../shell/Trouble.svelte';

  const { source }: { source: Source } = $props();
</script>

{#await call( 'scenario', { type: 'draft_scenario', source } ).then( ({ draft }) => games[draft.game as GameKind].setup() ) then { default: Setup }}
  <Setup {source} />
{:catch error}
  <Trouble {error} />
{/await}
