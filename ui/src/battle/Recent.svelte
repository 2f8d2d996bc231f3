<script lang="ts">
  import type { Colour, Line } from '../api/wire';
  import type { Battle } from './battle.svelte';
  import LogLine from './LogLine.svelte';
  import { actionsIn } from './recent';

  interface Props {
    battle: Battle;
    colours: Colour[];
    /** It makes do with one line, where there is no room. */
    brief?: boolean;
    /** A line that is on the screen already. */
    except?: string | null;
  }
  const { battle, colours, brief = false, except }: Props = $props();
  const last = $derived(actionsIn(battle.now.log).at(-1));
  /** The result panel gives a unit's change with its reason, so that need not be said again. */
  const isAbove = ({ table, dice }: Line): boolean =>
    dice.length === 0 && (table?.some(({ unit }) => unit !== null) ?? false);
  const lines = $derived(
    last?.lines.filter((it) => it.text !== except && (!isAbove(it) || last.line <= battle.unread.after)) ??
      [],
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
<section class={['scrolls', { brief }]} aria-label="Last action" tabindex="0">
  {#key last?.line}
    <div>
      {#each lines as line, index (index)}<p><LogLine {line} {colours} /></p>{/each}
    </div>
  {/key}
</section>

<style>
  section {
    --die: 1.3rem;
    display: flex;
    flex: 1 1 0;
    /* If it overflows, the outcome stays in sight. */
    flex-direction: column-reverse;
    min-height: var(--recent, 3rem);
    padding: 0.15rem 0.6rem;
    font-size: 0.88rem;
    line-height: 1.25;
    /* A line that is cut off fades out. */
    mask: linear-gradient(transparent, black 0.4rem);
  }
  .brief {
    --recent: 1.4rem;
  }
  p {
    display: inline-block;
    margin-right: 0.4rem;
  }
  /* As one, since to animate each die would cost a slow phone a layer for each. */
  div {
    transform-origin: left bottom;
    animation: land 0.22s ease-out;
  }
  @media (min-width: 700px) and (min-height: 600px), (min-height: 760px) {
    section {
      --die: 1.7rem;
      font-size: 1rem;
    }
    p {
      display: block;
      margin: 0.2rem 0;
    }
  }
  @media (min-width: 1100px) {
    section {
      --die: 1.9rem;
      padding: 0.5rem 1rem;
      font-size: 1.1rem;
    }
    p {
      margin: 0.35rem 0;
    }
  }
  @keyframes land {
    from {
      opacity: 0.3;
      scale: 0.9;
    }
  }
</style>
