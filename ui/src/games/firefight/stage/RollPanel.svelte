<!-- A roll that is made at the table. -->
<script lang="ts">
  import type { RollResult, RollView } from '../../../api/wire';
  import FaceEntry from '../../../battle/FaceEntry.svelte';
  import { pauseAfter } from '../../../battle/pause.svelte';
  import Recent from '../../../battle/Recent.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import UnitTile from '../forces/UnitTile.svelte';
  import { usePlay } from '../play.svelte';
  import { signed } from '../../../parts/numbers';
  import Panel from '../../../battle/Panel.svelte';
  import Modifier from './Modifier.svelte';
  import RuleButton from './RuleButton.svelte';
  import ShotFacts from './ShotFacts.svelte';
  import SpecialButtons from './SpecialButtons.svelte';
  import TotalEntry from './TotalEntry.svelte';

  let { roll, modifying = $bindable() }: { roll: RollView; modifying: boolean } = $props();
  const play = usePlay();
  let otherWay = $state(false);
  let helping = $state(false);
  const isAnothers = $derived(!play.side(roll.side).ours && !helping);
  const paused = pauseAfter(() => play.battle.othersStep);
  const totals = $derived((roll.mode === 'totals') !== otherWay ? roll.totals : null);
  const onresult = (result: RollResult): Promise<boolean> => play.order({ type: 'roll', result });
</script>

<Panel label="Roll" paused={paused.current} colour={play.side(roll.side).colour}>
  {#snippet heading()}
    <div class="grow title">
      <h2 class="clip">{roll.title}</h2>
      <p class="clip">{roll.prompt}</p>
    </div>
    {#if roll.modifier !== null && !isAnothers}
      <IconButton icon="plusMinus" label="Plus or minus" keys="P" onclick={() => (modifying = !modifying)} />
    {/if}
    <RuleButton rule={roll.rule} />
  {/snippet}
  {#snippet facts()}
    {#if roll.shot}
      <ShotFacts shot={roll.shot} />
    {:else}
      {#if roll.unit !== null}
        {const unit = $derived(play.unit(roll.unit))}
        <div><UnitTile {unit} onclick={() => play.open({ name: 'unit', unit: unit.id })} /></div>
      {/if}
      <Recent battle={play.battle} colours={play.colours} />
      {#if roll.secret && !play.own}<p><b>The other side should look away.</b></p>{/if}
      <ul>
        {#each roll.terms.filter(({ value }, index) => index === 0 || value !== 0) as { label, value }, index (index)}
          <li class="row"><span class="grow">{label}</span><b>{index === 0 ? value : signed(value)}</b></li>
        {/each}
        {#each roll.rows ?? [] as row, index (index)}<li>{row}</li>{/each}
      </ul>
      {#if totals}<p><b>{roll.groups.map((group) => group.label).join('. ')}</b></p>{/if}
    {/if}
  {/snippet}

  {#if isAnothers}
    {const { name } = $derived(play.side(roll.side))}
    <p class="display waiting">Waiting for {name} to roll.</p>
    <div class="row ways">
      {#if roll.shot}<SpecialButtons side={roll.side} />{/if}
      <button class="button grow" onclick={() => (helping = true)}>Enter it for {name}</button>
    </div>
  {:else}
    {#if roll.modifier !== null && modifying}
      {const sum = $derived(roll.modifier)}
      <Modifier
        label="This roll"
        value={sum}
        by={roll.modifier_step}
        set={(to) => play.battle.tell({ type: 'modify', by: to - sum })}
      />
    {/if}
    {#if totals}<TotalEntry {totals} counted={roll.counts} {onresult} />{:else}<FaceEntry
        {roll}
        {onresult}
      />{/if}
    <div class="row ways">
      {#if roll.shot}<SpecialButtons side={roll.side} />{/if}
      {#if roll.totals}
        <button class="button grow" onclick={() => (otherWay = !otherWay)}>
          {totals ? 'Enter faces' : 'Enter totals'}
        </button>
      {/if}
      <button class="button grow" aria-keyshortcuts="A" onclick={() => onresult('app')}>
        <Icon name="dice" />App rolls
      </button>
    </div>
  {/if}
</Panel>

<style>
  .title {
    padding: 0.1rem 0 0.15rem 0.6rem;
    font-size: 0.85rem;
    line-height: 1.2;
  }
  h2 {
    font-size: 1.25rem;
    line-height: 1.2;
  }
  li {
    border-bottom: 1px solid var(--line);
    font-size: 0.92rem;
  }
  .waiting {
    padding: 0.6rem;
    color: var(--colour);
    font-size: 1.2rem;
    text-align: center;
  }
  .ways {
    gap: 0.25rem;
  }
  .ways > .grow {
    --icon: 1.1rem;
    gap: 0.2rem;
    padding: 0 0.2rem;
    font-size: 0.88rem;
  }
</style>
