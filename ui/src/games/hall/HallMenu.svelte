<!-- The menu, and what every seat can read from it. -->
<script lang="ts">
  import Menu, { type Item } from '../../battle/Menu.svelte';
  import Rulebook from '../../parts/Rulebook.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import Display from '../../shell/Display.svelte';
  import Briefing from './Briefing.svelte';
  import { useHall } from './hall.svelte';

  const { items = [], onclose }: { items?: Item[]; onclose: () => void } = $props();
  const { ask, battle, briefing } = useHall();
  const titles = { briefing: 'Briefing', rules: 'Rules', display: 'Display' };
  let reading = $state<keyof typeof titles>();
  const shared: Item[] = [
    ['map', titles.briefing, () => (reading = 'briefing')],
    ['book', titles.rules, () => (reading = 'rules')],
    ['sliders', titles.display, () => (reading = 'display')],
  ];
</script>

{#if reading}
  <Sheet title={titles[reading]} {onclose}>
    {#if reading === 'briefing'}
      <Briefing {briefing} />
    {:else if reading === 'rules'}
      {#await ask({ type: 'rules' }) then { rules }}<Rulebook {rules} />{/await}
    {:else}
      <Display />
    {/if}
  </Sheet>
{:else}
  <Menu {battle} items={[...items, ...shared]} {onclose} />
{/if}
