<script lang="ts">
  import { limits, type Phase, type SideId } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import TextForm from '../../../parts/TextForm.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const { turn, active, phase, sides, stage } = $derived(play.view);
  const phases = { movement: 'Movement', fire: 'Fire', second_move: 'Second move' } as Record<Phase, string>;
  const isHeldUp = $derived(
    play.inOverrun || ['roll', 'question', 'interception', 'blast'].includes(stage.waiting),
  );

  function set(change: { turn?: number; side?: SideId; phase?: Phase }): Promise<boolean> {
    return play.correct({ type: 'turn', turn, side: active, phase, ...change });
  }
</script>

<Sheet title="Correct by hand" onclose={play.close}>
  <p class="soft">To mark a unit, tap it.</p>
  <TextForm
    label="A hex’s number"
    value=""
    action="Mark the hex"
    onsubmit={(hex) => play.open({ name: 'hex', hex })}
  />
  {#if isHeldUp}
    <button class="button" onclick={() => play.correct({ type: 'skip' })}>
      Drop the roll, question, missile or overrun that is waiting
    </button>
  {:else if phase !== 'set_up'}
    <Stepper
      label="Turn"
      least={1}
      most={limits.ogre.count}
      value={turn}
      onchange={(turn) => set({ turn })}
    />
    <Choice
      label="Whose turn"
      options={sides.map(({ id, name }) => [id, name])}
      value={active}
      onchange={(side) => set({ side })}
    />
    <Choice label="Phase" options={phases} value={phase} onchange={(phase) => set({ phase })} />
  {/if}
  {#each sides.filter(({ ours }) => ours) as { id: side, name, colour, bonus } (side)}
    <section class="panel stack" data-colour={colour} aria-label={name}>
      <h3>{name}</h3>
      <Stepper
        label="Extra victory points"
        least={-limits.ogre.counter}
        most={limits.ogre.counter}
        value={bonus}
        onchange={(points) => play.correct({ type: 'bonus', side, points })}
      />
      <button class="button" onclick={() => play.open({ name: 'add', side })}>Add units</button>
    </section>
  {/each}
</Sheet>
