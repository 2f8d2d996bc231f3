<script lang="ts">
  import type { Seat, SeatChoice } from '../api/wire';
  import Icon from '../parts/Icon.svelte';

  const { seats, onchoose }: { seats: SeatChoice[]; onchoose: (seat: Seat) => void } = $props();
  const sides = $derived(seats.filter(({ colour }) => colour));
</script>

<h2 class="label">Which side are you?</h2>
{#each sides as { seat, name, colour, free }, index (index)}
  <button class="button primary side" data-colour={colour} disabled={!free} onclick={() => onchoose(seat)}>
    {name}{free ? '' : ': taken'}
  </button>
{/each}
{#each seats.filter(({ colour, free }) => !colour && free) as { seat, name } (name)}
  <button class="button" onclick={() => onchoose(seat)}><Icon name="screen" />{name}</button>
{/each}
<p class="soft">
  To share a side, to get your seat back on another phone, or to umpire, ask the host for that seat’s own
  code.
</p>

<style>
  .side {
    min-height: 4rem;
    font-size: 1.6rem;
  }
</style>
