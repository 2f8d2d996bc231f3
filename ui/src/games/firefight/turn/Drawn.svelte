<!-- What gave the side its turn: a card from its hand, a token, or a unit's card. -->
<script lang="ts">
  import type { Played } from '../../../api/wire';
  import { usePlay } from '../play.svelte';
  import ActivationCard from '../stage/ActivationCard.svelte';
  import Token from './Token.svelte';
  import UnitCard from './UnitCard.svelte';

  const { played }: { played: Played } = $props();
  const play = usePlay();
  const { system, unit, spent } = $derived(play.view.activation);
</script>

{#if system === 'hand'}
  <span role="img" aria-label="Played the {played.card}: {played.used} of {played.activations} used">
    <ActivationCard {...played} />
  </span>
{:else}
  {#key `${play.view.active} ${unit} ${spent.join()}`}
    {#if unit !== null}
      <span class="drawn" role="img" aria-label="Drawn: {play.unit(unit).label}">
        <UnitCard unit={play.unit(unit)} bare />
      </span>
    {:else if system === 'bag'}
      <span class="drawn" role="img" aria-label="Drawn: a token for {play.acting.name}"><Token /></span>
    {/if}
  {/key}
{/if}

<style>
  span {
    --token: calc(1.2 * var(--card));
    align-self: center;
  }
  .drawn {
    flex: none;
    animation: turn 0.2s ease-out;
  }
  @keyframes turn {
    from {
      scale: 0.1 1;
    }
  }
</style>
