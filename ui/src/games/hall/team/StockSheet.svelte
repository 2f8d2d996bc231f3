<!-- Counts out AP, Ammo and cards. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { limits, type CardId, type Stock } from '../../../api/wire';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import { useHall } from '../hall.svelte';

  interface Props {
    title: string;
    action: string;
    start: Stock;
    /** All that there is to take from. With none, any amount will do. */
    most?: Stock;
    onsave: (stock: Stock) => Promise<boolean>;
    onclose: () => void;
  }
  const { title, action, start, most, onsave, onclose }: Props = $props();
  const hall = useHall();
  let stock = $state.raw(untrack(() => start));
  const copies = (card: CardId, { cards }: Stock): number => cards.filter((it) => it === card).length;

  function setCopies(card: CardId, length: number): void {
    stock = {
      ...stock,
      cards: [...stock.cards.filter((it) => it !== card), ...Array.from({ length }, () => card)],
    };
  }

  async function save(): Promise<void> {
    if (await onsave(stock)) onclose();
  }
</script>

{#snippet cards()}
  {#each hall.briefing.cards as { name }, card (card)}
    {#if !most || copies(card, most) > 0}
      <Stepper
        label={name}
        value={copies(card, stock)}
        least={0}
        most={most ? copies(card, most) : limits.hall.cards}
        onchange={(it) => setCopies(card, it)}
      />
    {/if}
  {/each}
{/snippet}

<Sheet {title} {onclose}>
  {#each [['AP', 'ap'], ['Ammo', 'ammo']] as const as [label, key] (key)}
    <Stepper
      {label}
      hint={most && `${most[key]} to spare`}
      value={stock[key]}
      least={0}
      most={most?.[key] ?? limits.hall.stock}
      onchange={(value) => (stock = { ...stock, [key]: value })}
    />
  {/each}
  {#if most}
    {@render cards()}
    <button class="button" onclick={() => (stock = most)}>Everything</button>
  {:else}
    <details><summary>Cards</summary>{@render cards()}</details>
  {/if}
  {#snippet footer()}<button class="button primary" onclick={save}>{action}</button>{/snippet}
</Sheet>
