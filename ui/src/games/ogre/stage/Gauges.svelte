<!-- The scenario's counters and clocks at a glance. Of those that each side has, only the one whose step it is. -->
<script lang="ts">
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const gauges = $derived(
    play.view.mission.gauges.filter(({ side }) => side === null || side === play.view.stage.side),
  );
</script>

{#if gauges.length > 0}
  <button aria-keyshortcuts="M" onclick={() => play.open({ name: 'mission' })}>
    {#each gauges.slice(0, 4) as { counter, name, side, value, of } (counter)}
      <span
        class={['gauge', { own: side !== null }]}
        data-colour={side === null ? undefined : play.side(side).colour}
      >
        <span class="name">{name}</span>
        <b class="display">
          {value}{#if of}<small>/{of[0]}</small>{/if}
        </b>
        {#if of}<i style:width="{of[1] * 100}%"></i>{/if}
      </span>
    {/each}
  </button>
{/if}

<style>
  button {
    display: flex;
    flex: none;
    gap: 1px;
    min-height: var(--tap);
    border-top: 1px solid var(--line);
    background: var(--line);
    outline-offset: -3px;
    text-align: left;
  }
  .gauge {
    position: relative;
    display: flex;
    flex: 1 1 0;
    gap: 0.4rem;
    align-items: center;
    justify-content: space-between;
    min-width: 0;
    padding: 0.1rem 0.5rem;
    background: var(--surface);
  }
  .own {
    box-shadow: inset 3px 0 var(--colour);
  }
  .name {
    min-width: 0;
    color: var(--soft);
    font-size: 0.75rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  b {
    font-size: 1.3rem;
    white-space: nowrap;
  }
  i {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 3px;
    background: var(--brass);
  }
</style>
