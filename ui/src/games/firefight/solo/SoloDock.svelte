<!-- Under the thumb in the solo opponent's turn: its order, and the button that makes it play on. -->
<script lang="ts">
  import type { SoloDeed, SoloView } from '../../../api/wire';
  import Reminders from '../../../battle/Reminders.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { usePlay } from '../play.svelte';
  import SpecialButtons from '../stage/SpecialButtons.svelte';
  import WatchButton from './WatchButton.svelte';

  const { solo }: { solo: SoloView } = $props();
  const play = usePlay();
  const mover = $derived(solo.seeks_cover === null ? undefined : play.unit(solo.seeks_cover));
  const tell = (does: SoloDeed): Promise<boolean> => play.order({ type: 'solo', does });
</script>

<section class="dock" data-colour={play.acting.colour} aria-label="The app’s move">
  <p class="display">{solo.order ?? play.view.options.prompt}</p>
  <Reminders reminders={play.view.options.reminders} />
  {#if mover}
    <div class="row">
      <Toggle
        label="It ends in cover"
        keys="C"
        on={mover.cover}
        onchange={(cover) => play.correct({ type: 'cover', unit: mover.id, cover })}
      />
      <span class="grow"></span>
      {#if play.view.layout}<button
          class="button"
          onclick={() => play.open({ name: 'table', unit: mover.id })}
        >
          <Icon name="map" />Place it
        </button>{/if}
    </div>
  {/if}
  <WatchButton />
  <div class="row controls">
    <SpecialButtons side={play.acting.id} />
    {#if solo.remembers}<button class="button small" onclick={() => tell({ type: 'forget' })}>
        <Icon name="move" />Somebody moved
      </button>{/if}
    <button class="button primary grow" aria-keyshortcuts="E" onclick={() => tell({ type: 'go' })}>
      {solo.next}
    </button>
  </div>
</section>

<style>
  section {
    padding: 0.4rem 0.4rem max(0.4rem, env(safe-area-inset-bottom));
    box-shadow: var(--shadow);
  }
  p {
    padding: 0 0.2rem 0.3rem;
    color: var(--colour);
    font-size: 1.25rem;
  }
  .controls {
    align-items: stretch;
    min-height: 3.1rem;
  }
  @media (min-width: 700px) and (min-height: 600px) {
    section {
      padding: 0.7rem 0.8rem 0.9rem;
    }
    p {
      font-size: 1.7rem;
    }
    .controls {
      min-height: 4rem;
    }
  }
</style>
