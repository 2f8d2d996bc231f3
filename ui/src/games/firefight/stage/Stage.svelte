<!-- Shows the one thing that the battle is waiting for. -->
<script lang="ts">
  import Aftermath from '../../../battle/Aftermath.svelte';
  import Recent from '../../../battle/Recent.svelte';
  import Befallen from '../forces/Befallen.svelte';
  import SpotPanel from '../hidden/SpotPanel.svelte';
  import MarkedTile from '../markers/MarkedTile.svelte';
  import { usePlay } from '../play.svelte';
  import QuestionPanel from '../script/QuestionPanel.svelte';
  import NearPanel from '../solo/NearPanel.svelte';
  import SightPanel from '../solo/SightPanel.svelte';
  import SoloDock from '../solo/SoloDock.svelte';
  import LandingPanel from '../support/LandingPanel.svelte';
  import AssaultPanel from './AssaultPanel.svelte';
  import Dock from './Dock.svelte';
  import Result from './Result.svelte';
  import RollPanel from './RollPanel.svelte';
  import ShotPanel from './ShotPanel.svelte';

  const play = usePlay();
  const { result, solo } = $derived(play.view);
  const step = $derived(play.battle.now.step);
  const pair = $derived(`${play.selected?.id} ${JSON.stringify(play.shotAt ?? play.assaultOn?.id)}`);
  const rollName = $derived(play.roll && `${play.roll.rule} ${play.roll.title}`);
  /** Each plus or minus is a step of its own, and they stay open until the next roll. */
  let modifying = $derived.by(() => (void rollName, false));
</script>

<Aftermath
  battle={play.battle}
  colours={play.colours}
  miss={solo?.order ? 'No effect.' : undefined}
  rolling={play.view.options.roll !== null || play.view.landing !== null}
>
  {#snippet picture(change)}<Befallen {change} view={play.view} />{/snippet}
</Aftermath>
{#if play.roll?.question}
  {#key step}<QuestionPanel roll={play.roll} question={play.roll.question} />{/key}
{:else if play.roll}
  {#key step}<RollPanel roll={play.roll} bind:modifying />{/key}
{:else if play.view.landing}
  {#key step}<LandingPanel landing={play.view.landing} />{/key}
{:else if solo?.question}
  {#key step}<SightPanel question={solo.question} />{/key}
{:else if solo?.enquiry}
  {#key step}<NearPanel enquiry={solo.enquiry} />{/key}
{:else if play.selected && play.shotAt !== undefined}
  {#key pair}<ShotPanel firer={play.selected} target={play.shotAt} />{/key}
{:else if play.selected && play.assaultOn}
  {#key pair}<AssaultPanel unit={play.selected} target={play.assaultOn} />{/key}
{:else if play.selected && play.spotting}
  {#key play.spotting.id}<SpotPanel unit={play.selected} blind={play.spotting} />{/key}
{:else}
  {const unit = $derived(play.selected)}
  {#if !unit || unit.id === play.activated}<Recent
      battle={play.battle}
      colours={play.colours}
      brief={!!unit}
      except={solo?.order}
    />{/if}
  {#if unit}
    <div class={['selected', { activated: unit.id === play.activated }]}>
      <MarkedTile {unit} />
    </div>
  {/if}
  {#if result}<Result {result} />{:else if solo}<SoloDock {solo} />{:else}<Dock />{/if}
{/if}

<style>
  .selected {
    display: grid;
    flex: 1;
    align-content: end;
    padding: 0.3rem;
  }
  .activated {
    flex: none;
    padding-top: 0;
  }
</style>
