<!-- For a television: only what is public, sized by the screen's height so that it reads from across the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Colour, SideId, TableChange } from '../../api/wire';
  import { useHosting } from '../../host/hosting.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import type { Battle } from '../battle.svelte';
  import ChangeCard from '../ChangeCard.svelte';
  import { leaveSeat } from '../leaving';
  import LogLine from '../LogLine.svelte';
  import { actionsIn, changesIn, recentLines } from '../recent';
  import OnShow from '../OnShow.svelte';
  import { turnPages } from './pages';

  interface Props {
    battle: Battle;
    colours: Colour[];
    /** "Round 3 of 12". */
    clock: string;
    prompt: string;
    /** Whose colour the prompt has. */
    speaker?: SideId;
    /** How many `children` there are. */
    panels: number;
    children: Snippet;
    /** Beside the title. */
    notes: Snippet;
    picture: Snippet<[TableChange]>;
  }
  const { battle, colours, clock, prompt, speaker, panels, children, notes, picture }: Props = $props();
  const hosting = useHosting();
  const heading = $derived(battle.now.asking?.text ?? prompt);
  const last = $derived(recentLines(battle.now.log.filter(({ lines }) => lines[0]?.kind !== 'history')));
  // Nobody taps a television, so the latest stand until there are others.
  const changes = $derived(
    actionsIn(battle.now.log)
      .map(({ lines }) => changesIn(lines))
      .findLast((changes) => changes.length > 0) ?? [],
  );
</script>

<OnShow {battle} />

<div class="screen">
  <header class="row masthead">
    <h1 class="clip">{battle.now.name}</h1>
    <span class="row grow notes">{@render notes()}</span>
    <b class="display round">{clock}</b>
    {#if hosting}
      <IconButton icon="phone" label="Phones" onclick={() => hosting.open()} />
    {:else}
      <IconButton icon="close" label="Leave this seat" onclick={leaveSeat} />
    {/if}
  </header>
  <main>
    <div class="forces" style:--columns={panels > 4 ? Math.ceil(panels / 2) : panels}>
      {@render children()}
    </div>
    <section class="news" role="status" data-colour={speaker === undefined ? 'grey' : colours[speaker]}>
      <h2 class={['clip', { long: heading.length > 85 }]}>{heading}</h2>
      <div class={['changes', { crowded: changes.length > 2 }]} {@attach turnPages}>
        {#each changes as change, index (index)}<ChangeCard {change} {colours} {picture} />{/each}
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
  .notes {
    position: relative;
    overflow: hidden;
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
    max-height: calc(32 * var(--u));
    padding-left: calc(1.4 * var(--u));
    overflow: hidden;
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
  .long {
    font-size: calc(3.1 * var(--u));
    line-height: 2;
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
