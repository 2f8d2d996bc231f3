<script lang="ts">
  import Choice from '../../../parts/Choice.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import { usePlay } from '../play.svelte';
  import SideCorrections from './SideCorrections.svelte';

  const play = usePlay();
  const view = $derived(play.view);
  const { played, ours: ourTurn } = $derived(play.side(view.active));
</script>

<Sheet title="Correct by hand" onclose={play.close}>
  <p class="soft">
    The table is the truth. Each change is logged and can be undone. For a unit, tap it on the board.
  </p>
  <Stepper
    label="Round"
    least={1}
    value={view.round}
    onchange={(round) => play.correct({ type: 'round', round })}
  />
  <Stepper
    label="Last round"
    least={1}
    value={view.last_round}
    onchange={(round) => play.correct({ type: 'last_round', round })}
  />
  {#if played && ourTurn}
    <Stepper
      label="Activations this turn"
      least={0}
      value={played.activations}
      onchange={(activations) => play.correct({ type: 'activations', activations })}
    />
  {/if}
  {#if view.activation.end_cards + view.activation.end_cards_drawn > 0}
    <Stepper
      label="End cards drawn"
      least={0}
      value={view.activation.end_cards_drawn}
      onchange={(drawn) => play.correct({ type: 'end_cards', drawn })}
    />
  {/if}
  {#if ourTurn}<Choice
      label="Whose turn"
      options={view.sides.map(({ id, name }) => [id, name])}
      value={view.active}
      onchange={(side) => play.correct({ type: 'turn', side })}
    />
  {/if}
  {#if view.options.roll && play.side(view.options.roll.side).ours}
    <button class="button" onclick={() => play.correct({ type: 'skip_roll' })}>
      Skip the roll that is due
    </button>
  {/if}
  {#each view.sides.filter(({ ours }) => ours) as side (side.id)}<SideCorrections {side} />{/each}
</Sheet>
