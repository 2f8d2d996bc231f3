<!-- A real deck: one tap on the card that came up. -->
<script lang="ts">
  import Icon from '../../../parts/Icon.svelte';
  import { usePlay } from '../play.svelte';
  import UnitCard from './UnitCard.svelte';

  const play = usePlay();
  const units = $derived(play.view.units.filter(({ id }) => play.canDraw({ unit: id })));
</script>

<div class="grow pad" role="group" aria-label="The card drawn">
  {#each units as unit (unit.id)}
    <button
      data-colour={play.side(unit.side).colour}
      aria-label="Drew {unit.label}"
      onclick={() => play.draw({ unit: unit.id })}
    >
      <UnitCard {unit} />
    </button>
  {/each}
  {#if play.canDraw('end')}
    <button
      data-colour="grey"
      aria-label="Drew an end card"
      aria-keyshortcuts="E"
      onclick={() => play.draw('end')}
    >
      <UnitCard />
    </button>
  {/if}
  <button class="button small" aria-keyshortcuts="A" onclick={() => play.draw('app')}>
    <Icon name="dice" />App draws
  </button>
</div>

<style>
  div {
    --card: 3.3rem;
    --card-shape: 1;
    display: grid;
    grid-template-columns: repeat(auto-fill, var(--card));
    gap: 0.25rem;
    align-content: start;
    justify-content: center;
    max-height: 38dvh;
    padding: 2px 0;
  }
  .button {
    padding: 0;
  }
  @media (min-width: 700px) and (min-height: 600px) {
    div {
      --card: 4.1rem;
      max-height: min(18rem, 30dvh);
    }
  }
</style>
