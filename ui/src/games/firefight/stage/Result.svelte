<script lang="ts">
  import { device } from '../../../api/device.svelte';
  import type { ResultView } from '../../../api/wire';
  import BackupOffer from '../../../home/BackupOffer.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import { usePlay } from '../play.svelte';
  import CountIt from './CountIt.svelte';

  const { result }: { result: ResultView } = $props();
  const play = usePlay();
  const winner = $derived(result.winners[0]);
</script>

<section
  class="stack"
  aria-label="Result"
  data-colour={winner === undefined ? 'grey' : play.side(winner).colour}
>
  <span class="flag"><Icon name="flag" /></span>
  <h2>{result.headline}</h2>
  <p>{result.reason}</p>
  <div class="row">
    <button class="button grow" onclick={() => play.open({ name: 'score' })}>The score</button>
    <button class="button grow" onclick={() => (play.battle.showingReport = true)}>Report</button>
    {#if !device.guest}<a class="button grow" href="#/home">All battles</a>{/if}
  </div>
  {#if !device.guest}<CountIt />{/if}
  <BackupOffer />
</section>

<style>
  section {
    --focus: var(--on-colour);
    gap: 0.3rem;
    padding: 0.8rem 0.8rem max(0.8rem, env(safe-area-inset-bottom));
    background: repeating-conic-gradient(at 50% 0, #fff1 0 6deg, transparent 6deg 12deg), var(--colour);
    color: var(--on-colour);
    text-align: center;
  }
  .flag {
    --icon: clamp(1.6rem, 5dvh, 4rem);
    line-height: 0;
  }
  h2 {
    font-size: clamp(1.7rem, 4.5dvh, 2.6rem);
    text-transform: uppercase;
  }
  section :global(.button) {
    margin-top: 0.4rem;
    color: var(--ink);
  }
</style>
