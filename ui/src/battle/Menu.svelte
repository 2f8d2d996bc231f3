<!-- A game's own items, and then those of every battle. -->
<script lang="ts" module>
  import type { IconName } from '../parts/icons';

  export type Item = [IconName, string, () => unknown];
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { device } from '../api/device.svelte';
  import { exportBattle } from '../api/files';
  import { games } from '../games/registry';
  import { useHosting } from '../host/hosting.svelte';
  import Icon from '../parts/Icon.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import { attempt } from '../shell/notices.svelte';
  import { go } from '../shell/route.svelte';
  import type { Battle } from './battle.svelte';
  import { leaveSeat } from './leaving';

  interface Props {
    battle: Battle;
    items: Item[];
    /** Only the host has it. */
    print?: Item;
    onclose: () => void;
    /** The game's keys. */
    children?: Snippet;
  }
  const { battle, items, print, onclose, children }: Props = $props();
  const hosting = useHosting();

  async function save(): Promise<void> {
    if (await attempt(exportBattle(battle.now.id))) onclose();
    await battle.refresh();
  }

  function invite(): void {
    onclose();
    void hosting?.open();
  }

  function report(): void {
    onclose();
    battle.showingReport = true;
  }

  const reports: Item[] = $derived(
    games[battle.now.game].hasReport ? [['chart', 'Battle report', report]] : [],
  );
  const hosts: (Item | undefined)[] = $derived([
    device.alone ? undefined : ['phone', 'Invite phones', invite],
    print,
    ['export', 'Export as a file', save],
    ['home', 'All battles', () => go('home')],
  ]);
  const guests: Item[] = [['close', 'Leave this seat', leaveSeat]];
</script>

<Sheet title={battle.now.name} {onclose}>
  <div class="stack">
    {#each [...items, ...reports, ...(hosting ? hosts : guests)].filter((item) => item !== undefined) as [icon, label, onclick] (label)}
      <button class="button" {onclick}><Icon name={icon} />{label}</button>
    {/each}
  </div>
  {#if children}<p class="soft">Keys: {@render children()}</p>{/if}
</Sheet>

<style>
  div {
    gap: 0.35rem;
  }
  button {
    gap: 0.8rem;
    justify-content: start;
    border-color: var(--line);
  }
  @media (hover: none) {
    p {
      display: none;
    }
  }
</style>
