<!-- Each game has its own screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { device } from '../api/device.svelte';
  import { games } from '../games/registry';
  import { Hosting, provideHosting } from '../host/hosting.svelte';
  import InviteSheet from '../host/InviteSheet.svelte';
  import Trouble from '../shell/Trouble.svelte';
  import type { Battle } from './battle.svelte';

  const { battle }: { battle: Battle } = $props();
  const hosting = device.guest ? null : new Hosting(untrack(() => battle));
  provideHosting(hosting);
  const game = games[untrack(() => battle.now.game)];
</script>

{#await game.battle() then { default: Screen }}<Screen {battle} />{:catch error}<Trouble {error} />{/await}
{#if battle.showingReport}
  {#await import('../report/ReportSheet.svelte') then { default: ReportSheet }}<ReportSheet
      battle={battle.now.id}
      game={battle.now.game}
      onclose={() => (battle.showingReport = false)}
    />{/await}
{/if}
{#if hosting?.showing && hosting.invitation}<InviteSheet
    {hosting}
    isUmpired={game.isUmpired}
    invitation={hosting.invitation}
  />{/if}
