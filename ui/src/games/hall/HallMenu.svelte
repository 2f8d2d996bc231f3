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
  let reading = $state<'Briefing' | 'Rules' | 'Display'>();
  const shared: Item[] = [
    ['map', 'Briefing', () => (reading = 'Briefing')],
    ['book', 'Rules', () => (reading = 'Rules')],
    ['sliders', 'Display', () => (reading = 'Display')],
  ];
</script>

{#if reading}
  <Sheet title={reading} {onclose}>
    {#if reading === 'Briefing'}
      <Briefing {briefing} />
    {:else if reading === 'Rules'}
      {#await ask({ type: 'rules' }) then { rules }}<Rulebook {rules} />{/await}
    {:else}
      <Display />
    {/if}
  </Sheet>
{:else}
  <Menu {battle} items={[...items, ...shared]} {onclose} />
{/if}
