<!-- The battle again, an action at a time, with every unit's strength as it then was. -->
<script lang="ts">
  import type { GameKind, Report } from '../api/wire';
  import { games } from '../games/registry';
  import IconButton from '../parts/IconButton.svelte';
  import MarkedPhoto from '../parts/MarkedPhoto.svelte';
  import Photo from '../parts/Photo.svelte';
  import { present } from '../parts/present';

  const { report, game }: { report: Report; game: GameKind } = $props();
  const steps = $derived(
    report.chapters.flatMap((chapter, round) =>
      chapter.passages.map((passage) => ({ chapter, round, passage })),
    ),
  );
  const replayMap = $derived(games[game].replayMap);
  let at = $state(0);
  const { chapter, round, passage } = $derived(present(steps[Math.min(at, steps.length - 1)]));
  const snapshot = $derived(report.chapters.slice(0, round + 1).findLast(({ photo }) => photo)?.photo);
  const units = $derived.by(() => {
    const units = report.units.map((unit) => ({ ...unit, isChanged: false }));
    for (const [step, { passage }] of steps.slice(0, at + 1).entries())
      for (const [unit, left, full] of passage.changes)
        Object.assign(present(units[unit]), { left, full, isChanged: step === at });
    return units;
  });
  const passages = $derived(steps.slice(0, at + 1).map((step) => step.passage));
  const nextRound = $derived(steps.findIndex((step) => step.round > round));
</script>

<section class="panel stack" aria-label="Replay">
  <div class="row">
    <h4 class="display grow">{chapter.title}</h4>
    <IconButton icon="back" label="Step back" repeats disabled={at === 0} onclick={() => at--} />
    <IconButton icon="arrow" label="Step on" repeats disabled={at >= steps.length - 1} onclick={() => at++} />
    <IconButton
      icon="move"
      repeats
      label="Skip to the next round"
      disabled={nextRound < 0}
      onclick={() => (at = nextRound)}
    />
  </div>
  <input type="range" aria-label="Moment" min="0" max={steps.length - 1} bind:value={at} />
  {#if passage.map}
    {#await present(replayMap)() then { default: ReplayMap }}
      <ReplayMap {passages} {units} photo={snapshot?.photo} />
    {/await}
  {/if}
  <div class="passage" data-colour={passage.colour ?? 'grey'} aria-live="polite">
    <b>{passage.headline}</b>
    <p>{passage.lines.join(' ')}</p>
  </div>
  <ul>
    {#each units.filter(({ full }) => full > 0) as { name, colour, left, full, photo, isChanged }, index (index)}
      <li class={['row', { isChanged, out: left === 0 }]} data-colour={colour}>
        {#if photo}<Photo id={photo} />{/if}
        <span class="grow clip">{name}</span>{left}
        <i style:width="{(100 * left) / full}%"></i>
      </li>
    {/each}
  </ul>
  {#if chapter.summary}<p class="soft">In this round: {chapter.summary}</p>{/if}
  {#if snapshot && !passage.map}<MarkedPhoto {...snapshot} />{/if}
</section>

<style>
  h4 {
    margin: 0;
    font-size: 1.4rem;
  }
  input {
    margin: -0.6rem 0;
    padding: 0;
    accent-color: var(--accent);
  }
  .passage {
    min-height: 5.5em;
    padding-left: 0.6rem;
    border-left: 4px solid var(--colour);
  }
  ul {
    --photo: 1.5rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: 0.25rem 0.6rem;
    font-size: 0.85rem;
  }
  li {
    position: relative;
    gap: 0.3rem;
    padding: 0 0.15rem 4px;
    box-shadow: inset 0 -4px var(--sunk);
  }
  .isChanged {
    background: var(--warn-ground);
  }
  .out span {
    text-decoration: line-through;
  }
  i {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 4px;
    background: var(--colour);
    transition: width 0.2s;
  }
</style>
