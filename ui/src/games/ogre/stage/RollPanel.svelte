<!-- A roll that is made at the table. -->
<script lang="ts">
  import type { OgreRollResult, OgreRollView } from '../../../api/wire';
  import FaceEntry from '../../../battle/FaceEntry.svelte';
  import NumberPad from '../../../battle/NumberPad.svelte';
  import Panel from '../../../battle/Panel.svelte';
  import { pauseAfter } from '../../../battle/pause.svelte';
  import Recent from '../../../battle/Recent.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import { usePlay } from '../play.svelte';
  import Faces from './Faces.svelte';
  import Heading from './Heading.svelte';
  import Odds from './Odds.svelte';

  const { roll }: { roll: OgreRollView } = $props();
  const play = usePlay();
  const { stage } = $derived(play.view);
  const side = $derived(play.side(stage.side));
  const paused = pauseAfter(() => play.battle.othersStep);
  let helping = $state(false);
  const onresult = (result: OgreRollResult): Promise<boolean> => play.order({ type: 'roll', result });
</script>

<Panel label="Roll" paused={paused.current} colour={side.colour}>
  {#snippet heading()}<Heading title={roll.title} rule={stage.rule} />{/snippet}
  {#snippet facts()}
    {#if roll.odds}<Odds odds={roll.odds} sums="" />{:else if stage.prompt}<p><b>{stage.prompt}</b></p>{/if}
    {#if roll.rows.length > 0}
      <dl>
        {#each roll.rows as [faces, brings] (faces)}<dt class="display">{faces}</dt>
          <dd>{brings}</dd>{/each}
      </dl>
    {/if}
    <Recent battle={play.battle} colours={play.colours} />
  {/snippet}

  {#if !side.ours && !helping}
    <p class="display">Waiting for {side.name} to roll.</p>
    {#if !roll.secret && play.battle.now.seat !== 'screen'}
      <button class="button" onclick={() => (helping = true)}>Enter it for {side.name}</button>
    {/if}
  {:else}
    {#if roll.odds}
      <Faces faces={roll.odds.faces} onpick={(face) => onresult({ faces: [face] })} />
    {:else if roll.totals && roll.mode === 'totals'}
      {const [from, to, label] = $derived(roll.totals)}
      <NumberPad {label} {from} {to} onpick={(total) => onresult({ total })} />
    {:else}
      <FaceEntry roll={{ sides: 6, groups: [{ count: roll.dice, label: side.name }] }} {onresult} />
    {/if}
    <button class="button" aria-keyshortcuts="A" onclick={() => onresult('app')}>
      <Icon name="dice" />App rolls
    </button>
  {/if}
</Panel>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.1rem 0.7rem;
    align-items: baseline;
  }
  dt {
    color: var(--colour);
    font-size: 1.2rem;
    text-align: center;
  }
  dd {
    margin: 0;
  }
</style>
