<!-- Each game has its own screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { device } from '../api/device.svelte';
  import type { TrackerGame } from '../buildings/tracker/game';
  import Tracker from '../buildings/tracker/Tracker.svelte';
  import type { Firefight } from '../firefight/play.svelte';
  import TableScreen from '../firefight/screen/TableScreen.svelte';
  import Table from '../firefight/Table.svelte';
  import { Hosting, provideHosting } from '../host/hosting.svelte';
  import InviteSheet from '../host/InviteSheet.svelte';
  import type { Ogre } from '../ogre/play.svelte';
  import type { Plenary } from '../plenary/hall.svelte';
  import type { Battle } from './battle.svelte';

  const { battle }: { battle: Battle } = $props();
  const hosting = device.guest ? null : new Hosting(untrack(() => battle));
  provideHosting(hosting);
</script>

{#if battle.now.game === 'buildings'}
  <Tracker battle={battle as Battle<TrackerGame>} />
{:else if battle.now.game === 'ogre'}
  {#await import('../ogre/Table.svelte') then { default: OgreTable }}<OgreTable
      battle={battle as Battle<Ogre>}
    />{/await}
{:else if battle.now.game === 'plenary'}
  {#await import('../plenary/Door.svelte') then { default: Door }}<Door
      battle={battle as Battle<Plenary>}
    />{/await}
{:else if battle.now.seat === 'screen'}
  <TableScreen battle={battle as Battle<Firefight>} />
{:else}
  <Table battle={battle as Battle<Firefight>} />
{/if}
{#if battle.showingReport}
  {#await import('../report/ReportSheet.svelte') then { default: ReportSheet }}<ReportSheet
      battle={battle.now.id}
      onclose={() => (battle.showingReport = false)}
    />{/await}
{/if}
{#if hosting?.showing && hosting.invitation}<InviteSheet
    {hosting}
    inAHall={battle.now.game === 'plenary'}
    invitation={hosting.invitation}
  />{/if}
