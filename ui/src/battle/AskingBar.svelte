<!-- An undo that one side has asked for. Play can go on beneath it, and then the question lapses. -->
<script lang="ts">
  import { notices } from '../shell/notices.svelte';
  import type { Battle } from './battle.svelte';
  import { pauseAfter } from './pause.svelte';

  const { battle }: { battle: Battle } = $props();
  const toAnswer = $derived(battle.now.asking?.answerable ? battle.now.asking.number : undefined);
  const paused = pauseAfter(() => toAnswer);

  // A sheet hides the question, and the other side is waiting.
  const hidden = $derived(toAnswer !== undefined && notices.sheetsOpen > 0);
  $effect(() => {
    if (!hidden) return;
    const notice = { text: 'A side is asking to undo. Close this to answer.', bad: false };
    notices.show(notice, true);
    return () => notices.current === notice && notices.clear();
  });

  let askedAt: number | undefined;
  $effect(() => {
    const { asking, line, log } = battle.now;
    if (askedAt !== undefined && askedAt !== line && log.at(-1)?.lines[0]?.kind !== 'history')
      notices.show({ text: 'Play went on, so nothing was undone.', bad: false });
    askedAt = asking?.own && !asking.declined ? line : undefined;
  });
</script>

{#if battle.now.asking}
  {const { number, text, answerable, own, declined } = $derived(battle.now.asking)}
  <section class="row wrap floating" aria-label="A question">
    <p class="grow" role="alert">
      {declined ? 'The answer is no.' : text}{own && !declined ? ' Waiting for an answer.' : ''}
    </p>
    <fieldset class="row" disabled={paused.current}>
      {#if answerable || own}<button class="button" onclick={() => battle.consent(number, false)}>
          {answerable ? 'Refuse' : declined ? 'OK' : 'Withdraw'}
        </button>{/if}
      {#if answerable}<button class="button primary" onclick={() => battle.consent(number, true)}>
          Allow
        </button>{/if}
    </fieldset>
  </section>
{/if}

<style>
  /* It floats, so that nothing moves under a thumb that is already on its way. */
  section {
    z-index: 9;
    justify-content: end;
    padding: 0.6rem 0.7rem;
    border: 2px solid var(--brass);
    background: var(--surface);
  }
  p {
    flex-basis: 14rem;
    font-weight: 600;
  }
  button {
    min-width: 5.5rem;
  }
</style>
