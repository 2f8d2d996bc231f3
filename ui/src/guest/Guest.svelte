<!-- All that a guest's phone has: a way to a seat, and one battle. -->
<script lang="ts">
  import { device } from '../api/device.svelte';
  import BattleScreen from '../battle/BattleScreen.svelte';
  import Frame from '../shell/Frame.svelte';
  import { Line } from './line.svelte';
  import Lobby from './Lobby.svelte';
  import Porch from '../shell/Porch.svelte';
  import WiFiAdvice from '../parts/WiFiAdvice.svelte';
  import StillCutOff from './StillCutOff.svelte';
  import WaysBack from './WaysBack.svelte';

  const line = new Line();
  const stage = $derived(line.stage);
</script>

<svelte:window onhashchange={() => line.restart()} />

<Frame>
  {#if stage.name === 'seated'}
    {#key stage}<BattleScreen battle={stage.battle} />{/key}
    {#if device.cutOff}<StillCutOff />{/if}
  {:else if stage.name === 'lobby'}
    <Porch title={stage.lobby.name}>
      <Lobby seats={stage.lobby.seats} onchoose={(seat) => line.choose(seat)} />
      <WaysBack from={line.pass} />
    </Porch>
  {:else if stage.name === 'connecting'}
    <Porch title="Finding the host">
      {#if device.cutOff}<WiFiAdvice />{/if}
    </Porch>
  {:else if stage.name === 'displaced'}
    <Porch title="Open elsewhere">
      <p role="alert">This seat is open in several other tabs.</p>
      <button class="button primary" onclick={() => line.restart()}>Play here</button>
    </Porch>
  {:else}
    <Porch title={stage.name === 'ended' ? 'No seat' : 'Not this code'}>
      <p role="alert">{stage.why}</p>
      <button class={['button', { primary: stage.name === 'ended' }]} onclick={() => line.restart()}>
        {stage.name === 'ended' ? 'Look for a seat' : 'Try again'}
      </button>
      <WaysBack from={line.pass} />
    </Porch>
  {/if}
</Frame>
