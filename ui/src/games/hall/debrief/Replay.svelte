<!-- The turns again on the map, an outcome at a time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import { useHall } from '../hall.svelte';
  import HallMap from '../map/HallMap.svelte';
  import Outcome from '../Outcome.svelte';
  import { Playback } from '../playback.svelte';
  import Tracks from '../Tracks.svelte';

  const hall = useHall();
  let number = $state(1);
  const turn = hall.follow(() => number);
  const playback = new Playback(() => turn.value);
  const hasMore = $derived(number < hall.view.published);
  playback.playing = false;

  $effect(() => {
    if (playback.isOver && turn.value?.turn === number)
      untrack(() => (hasMore ? number++ : (playback.playing = false)));
  });
</script>

<section class="panel gallery" aria-label="Replay">
  <div class="row wrap top">
    <div class="chips grow">
      {#each { length: hall.view.published }, place (place)}
        <button class="button" aria-pressed={number === place + 1} onclick={() => (number = place + 1)}>
          Turn {place + 1}
        </button>
      {/each}
    </div>
    <div class="row">
      <IconButton
        icon="back"
        label="Step back"
        disabled={playback.shown === 0}
        onclick={() => playback.step(-1)}
      />
      <IconButton
        icon={playback.playing ? 'pause' : 'play'}
        label={playback.playing ? 'Pause' : 'Play'}
        onclick={() => (playback.playing = !playback.playing)}
      />
      <IconButton
        icon="arrow"
        label="Step on"
        disabled={playback.left <= 0 && !hasMore}
        onclick={() => (playback.left > 0 ? playback.step(1) : number++)}
      />
    </div>
  </div>
  {#if playback.board}
    <HallMap briefing={hall.briefing} board={playback.board} arrows={playback.arrows} />
    <div class="stack" aria-live="polite">
      <Tracks board={playback.board} />
      {#if playback.current}<Outcome outcome={playback.current} />{:else}<p>As the turn began.</p>{/if}
      <details>
        <summary>Every order</summary>
        {#each turn.value?.orders ?? [] as { team, text, rejected }, index (index)}
          <p class="soft"><b>{hall.team(team).name}:</b> {text}. {rejected}</p>
        {/each}
      </details>
    </div>
  {/if}
</section>

<style>
  section {
    --map-height: 70dvh;
    align-items: start;
  }
  .top {
    grid-column: 1 / -1;
  }
  .chips {
    flex-basis: 15rem;
  }
  @media (min-width: 1000px) {
    section {
      grid-template-columns: 3fr 2fr;
    }
  }
</style>
