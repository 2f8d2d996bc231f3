<script lang="ts">
  import { postsOf } from '../api/seats';
  import type { Seat, SeatChoice } from '../api/wire';
  import Icon from '../parts/Icon.svelte';

  const { seats, onchoose }: { seats: SeatChoice[]; onchoose: (seat: Seat) => void } = $props();
  /** Where the code gives only a screen, it says how else to play. */
  const otherWayIn = $derived(seats.find(({ seat }) => seat === 'screen')?.note);
  const sides = $derived(seats.filter(({ colour }) => colour && !otherWayIn));
  const isATeam = $derived(seats.some(({ seat }) => postsOf(seat).length > 0));
</script>

{#if !otherWayIn}<h2 class="label">{isATeam ? 'What is your role?' : 'Which side are you?'}</h2>{/if}
{#each sides as { seat, name, colour, free, note }, index (index)}
  <button class="button primary side" data-colour={colour} disabled={!free} onclick={() => onchoose(seat)}>
    {name}{free ? '' : ': taken'}{#if note}<span>{note}</span>{/if}
  </button>
{/each}
{#each seats.filter(({ colour, free }) => !colour && free) as { seat, name } (name)}
  <button class="button" onclick={() => onchoose(seat)}><Icon name="screen" />{name}</button>
{/each}
<p class="soft">
  {#if isATeam}Players can share a role. To hold another team too, scan its card as well.
  {:else if otherWayIn}{otherWayIn}
  {:else}To share a side, to get your seat back on another phone, or to umpire, ask the host for that seat’s
    own code.{/if}
</p>

<style>
  .side {
    flex-direction: column;
    gap: 0.1rem;
    min-height: 4rem;
    font-size: 1.6rem;
  }
  .side span {
    font: 0.95rem var(--text);
    letter-spacing: 0;
    text-transform: none;
  }
</style>
