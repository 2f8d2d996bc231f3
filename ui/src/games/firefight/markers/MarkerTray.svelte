<!-- A tap on a marker puts one on, and a tap on its minus takes one off. -->
<script lang="ts">
  import type { Place } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import { usePlay } from '../play.svelte';
  import { markersAt } from './marks';

  const { on, label = 'Markers' }: { on: Place; label?: string } = $props();
  const play = usePlay();
  const markers = $derived(
    markersAt(play.view, on).filter((it) => on === 'table' || !it.for_table || it.count > 0),
  );
</script>

{#if markers.length > 0}
  <div class="chips" role="group" aria-label={label}>
    {#each markers as { id: marker, name, colour, effect, count, most } (marker)}
      {const mark = (by: number): Promise<boolean> => play.battle.tell({ type: 'mark', on, marker, by })}
      <div class={['chip', { lying: count > 0 }]} data-colour={colour}>
        <button
          class="put"
          aria-label="Put on {name}{count > 0 ? `: it has ${count}` : ''}"
          title={effect}
          disabled={count >= most}
          onclick={() => mark(1)}
        >
          {#if count < most}<Icon name="plus" />{/if}<span class="clip">{name}</span>
          {#if count > 0 && most > 1}<b class="display">{count}</b>{/if}
        </button>
        {#if count > 0}
          <button class="take" aria-label="Take off {name}" onclick={() => mark(-1)}>
            <Icon name="minus" />
          </button>
        {/if}
      </div>
    {/each}
  </div>
{/if}

<style>
  .chips {
    --icon: 1rem;
    flex: 0 1 auto;
    max-height: calc(2.5 * var(--tap));
    overflow-y: auto;
  }
  :global(dialog) .chips {
    max-height: none;
  }
  .chip {
    display: flex;
    border-radius: var(--tap);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--colour);
    color: var(--colour);
    font-weight: 600;
  }
  .lying {
    --focus: var(--on-colour);
    background: var(--colour);
    color: var(--on-colour);
  }
  button {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    justify-content: center;
    min-width: var(--tap);
    min-height: var(--tap);
    border-radius: inherit;
    outline-offset: -5px;
  }
  .put {
    padding: 0 0.7rem;
  }
  .put:disabled {
    opacity: 1;
  }
  b {
    flex: none;
    font-size: 1.3rem;
  }
  .take {
    flex: none;
    border-left: 1px solid;
    border-radius: 0;
  }
</style>
