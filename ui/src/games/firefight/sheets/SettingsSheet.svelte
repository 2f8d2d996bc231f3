<script lang="ts">
  import { call } from '../../../api/client';
  import { device } from '../../../api/device.svelte';
  import type { Setting, SideView } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import Display from '../../../shell/Display.svelte';
  import { attempt, notices } from '../../../shell/notices.svelte';
  import { usePlay } from '../play.svelte';
  import Commander from '../solo/Commander.svelte';
  import DifficultyChoice from '../solo/DifficultyChoice.svelte';
  import { diceModes } from '../../../battle/words';
  import { drawers, drawModes, measures } from '../words';

  const play = usePlay();
  const { system, draws } = $derived(play.view.activation);
  const set = (setting: Setting): Promise<boolean> => play.battle.tell({ type: 'set', setting });

  async function keep({ id: side, name }: SideView): Promise<void> {
    if (await attempt(call('rosters', { type: 'save_roster', battle: play.battle.now.id, side, name }))) {
      notices.show({ text: `Saved among your rosters: ${name}.`, bad: false });
    }
  }
</script>

<Sheet title="Dice, cards and display" onclose={play.close}>
  {#if system === 'bag' || system === 'cards'}
    <Choice
      label={system === 'bag' ? 'The bag' : 'The unit cards'}
      options={drawers}
      value={draws}
      onchange={(draws) => set({ type: 'draws', draws })}
    />
  {/if}
  {#each play.view.sides.filter(({ ours }) => ours) as side (side.id)}
    <section class="panel stack" data-colour={side.colour} aria-label={side.name}>
      <h3>{side.name}</h3>
      <Commander
        side={side.name}
        value={side.solo}
        onchange={(temperament) => set({ type: 'solo', side: side.id, temperament })}
      />
      {#if side.solo}
        <DifficultyChoice
          value={side.difficulty}
          onchange={(difficulty) => set({ type: 'difficulty', side: side.id, difficulty })}
        />
      {/if}
      <Choice
        label="Dice"
        options={diceModes}
        value={side.dice}
        onchange={(mode) => set({ type: 'dice', side: side.id, mode })}
      />
      <Choice
        label="Special commands, from its next {system === 'hand' ? 'cycle' : 'draw'}"
        options={drawModes}
        value={side.specials}
        onchange={(mode) => set({ type: 'specials', side: side.id, mode })}
      />
      {#if !device.guest}<button class="button" onclick={() => keep(side)}>Save this force</button>{/if}
    </section>
  {/each}
  <Choice
    label="Ranges"
    options={measures}
    value={play.view.measure}
    onchange={(measure) => set({ type: 'measure', measure })}
  />
  <Display />
</Sheet>

<style>
  h3 {
    color: var(--colour);
    font-size: 1.3rem;
  }
</style>
