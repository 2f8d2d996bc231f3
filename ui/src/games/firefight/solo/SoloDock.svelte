<!-- Under the thumb in the solo opponent's turn: its order, and the button that makes it play on. -->
<script lang="ts">
  import type { SoloDeed, SoloView } from '../../../api/wire';
  import Reminders from '../../../battle/Reminders.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { counterOf } from '../map/counters';
  import { usePlay } from '../play.svelte';
  import SpecialButtons from '../stage/SpecialButtons.svelte';
  import WatchButton from './WatchButton.svelte';

  const { solo }: { solo: SoloView } = $props();
  const play = usePlay();
  const mover = $derived(solo.seeks_cover === null ? undefined : play.unit(solo.seeks_cover));
  const sketch = $derived(play.view.map && solo.sketch);
  const hasMoved = $derived(sketch && sketch.path.length > 0 && counterOf(play.view.map, sketch.unit));
  const tell = (does: SoloDeed): Promise<boolean> => play.order({ type: 'solo', does });
</script>

<section class="dock" data-colour={play.acting.colour} aria-label="The app’s move">
  <p class={['display', { long: sketch }]}>{sketch?.deed ?? solo.order ?? play.view.options.prompt}</p>
  {#if sketch?.reason}<p class="reason">{sketch.reason}</p>{/if}
  <Reminders reminders={play.view.options.reminders} />
  {#if mover}
    <div class="row move">
      <Toggle
        label="It ends in cover"
        keys="C"
        on={mover.cover}
        onchange={(cover) => play.correct({ type: 'cover', unit: mover.id, cover })}
      />
      <span class="grow"></span>
      {#if solo.goal}
        {const [objective, label] = $derived(solo.goal)}
        <button
          class="button small"
          onclick={() => play.battle.tell({ type: 'hold', objective, side: play.acting.id })}
        >
          <span class="clip">{label}</span>
        </button>
      {/if}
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
    {#if solo.remembers && !play.view.map}<button
        class="button small"
        onclick={() => tell({ type: 'forget' })}
      >
        <Icon name="move" />Somebody moved
      </button>{/if}
    {#if sketch && hasMoved}
      <button class="button small" onclick={() => play.map.arrange({ unit: sketch.unit })}>
        <Icon name="pin" />Move it
      </button>
    {/if}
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
  .move {
    margin-bottom: 0.25rem;
  }
  .long {
    padding-bottom: 0;
    font-size: 1.1rem;
    line-height: 1.15;
  }
  .reason {
    color: inherit;
    font-size: 0.92rem;
    font-style: italic;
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
    .long {
      font-size: 1.45rem;
    }
    .reason {
      padding-block: 0.2rem 0.5rem;
      font-size: 1.05rem;
    }
    .controls {
      min-height: 4rem;
    }
  }
</style>
