<!-- For a television: only what is public, sized by the screen's height so that it reads from across the table. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Battle } from '../../../battle/battle.svelte';
  import ChangeCard from '../../../battle/ChangeCard.svelte';
  import { leaveSeat } from '../../../battle/leaving';
  import LogLine from '../../../battle/LogLine.svelte';
  import { actionsIn, changesIn, recentLines } from '../../../battle/recent';
  import { stayAwake } from '../../../battle/wakeLock';
  import { useHosting } from '../../../host/hosting.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import Befallen from '../forces/Befallen.svelte';
  import type { Firefight } from '../play.svelte';
  import ScreenForce from './ScreenForce.svelte';

  const { battle }: { battle: Battle<Firefight> } = $props();
  const hosting = useHosting();
  const view = $derived(battle.now.view);
  const colours = $derived(view.sides.map(({ colour }) => colour));
  const speaker = $derived(view.result ? view.result.winners[0] : view.options.side);
  const burning = $derived(view.village.buildings.filter((it) => it.burning).map(({ model }) => model.name));
  const last = $derived(recentLines(battle.now.log.filter(({ lines }) => lines[0]?.kind !== 'history')));
  // Nobody taps a television, so the latest stand until there are others.
  const changes = $derived(
    actionsIn(battle.now.log)
      .map(({ lines }) => changesIn(lines))
      .findLast((changes) => changes.length > 0) ?? [],
  );

  onMount(stayAwake);
</script>

<svelte:head><title>{battle.now.name} · Adjutant</title></svelte:head>

<div class="screen">
  <header class="row masthead">
    <h1 class="clip">{battle.now.name}</h1>
    <span class="row grow fires">
      {#if burning.length > 0}<Icon name="flame" /><span class="unseen">Burning:</span><span class="clip">
          {burning.join(', ')}
        </span>{/if}
    </span>
    <b class="display round">Round {view.round} of {view.last_round}</b>
    {#if hosting}
      <IconButton icon="phone" label="Phones" onclick={() => hosting.open()} />
    {:else}
      <IconButton icon="close" label="Leave this seat" onclick={leaveSeat} />
    {/if}
  </header>
  <main>
    <div
      class="forces"
      style:--columns={view.sides.length > 4 ? Math.ceil(view.sides.length / 2) : view.sides.length}
    >
      {#each view.sides as side (side.id)}<ScreenForce {view} {side} />{/each}
    </div>
    <section class="news" role="status" data-colour={speaker === undefined ? 'grey' : colours[speaker]}>
      <h2 class="clip">{battle.now.asking?.text ?? view.options.prompt}</h2>
      <div class={['changes', { crowded: changes.length > 2 }]}>
        {#each changes as change, index (index)}
          <ChangeCard {change} {colours}>
            {#snippet picture(change)}<Befallen {change} {view} />{/snippet}
          </ChangeCard>
        {/each}
      </div>
      <div class="lines">
        <div>
          {#each last as line, index (index)}<p><LogLine {line} {colours} /></p>{/each}
        </div>
      </div>
    </section>
  </main>
</div>

<style>
  .screen {
    --u: min(1dvh, 0.75vw);
    --icon: calc(3.6 * var(--u));
    font-size: calc(3.2 * var(--u));
    line-height: 1.2;
  }
  header {
    gap: calc(3 * var(--u));
    padding: calc(0.8 * var(--u)) calc(2 * var(--u));
  }
  h1,
  .round {
    font-size: calc(5 * var(--u));
    line-height: 1.25;
  }
  .round {
    flex: none;
    color: var(--brass);
  }
  .fires {
    position: relative;
    color: #ffb199;
    font-weight: 600;
  }
  main {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
  }
  .forces {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: calc(1.5 * var(--u));
    padding: calc(1.2 * var(--u)) calc(2 * var(--u));
  }
  .news {
    --die: calc(5.6 * var(--u));
    display: grid;
    grid-template: auto minmax(calc(15 * var(--u)), auto) / fit-content(62%) minmax(0, 1fr);
    background: var(--surface);
  }
  .changes {
    --shout: calc(7 * var(--u));
    --small-print: 1em;
    --figure: calc(3.2 * var(--u));
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding-left: calc(1.4 * var(--u));
  }
  .changes > :global(*) {
    max-width: 100%;
    margin: calc(0.6 * var(--u));
  }
  .crowded {
    --shout: calc(4.6 * var(--u));
    --figure: calc(2 * var(--u));
  }
  h2 {
    grid-column: span 2;
    padding: 0 calc(2 * var(--u));
    background: var(--colour);
    color: var(--on-colour);
    font-size: calc(4.6 * var(--u));
    line-height: 1.35;
  }
  /* If it overflows, the outcome stays in sight. */
  .lines {
    display: flex;
    flex-direction: column-reverse;
    contain: size;
    padding: calc(0.6 * var(--u)) calc(2 * var(--u));
    overflow: hidden;
  }
  .lines > div {
    margin-block: auto;
  }
  p {
    display: inline;
    margin-right: 0.5em;
  }
</style>
