<!-- One line while it is shut, so that the standard rules cost no room and no tap. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { call } from '../../../api/client';
  import type { RuleSetId, Source } from '../../../api/wire';
  import { attempt } from '../../../shell/notices.svelte';
  import { prefer, preferences } from '../../../shell/preferences.svelte';
  import type { Changes } from './changes.svelte';

  interface Offer {
    id?: RuleSetId;
    name: string;
    summary?: string;
  }

  const { source, changes }: { source: Source; changes: Changes } = $props();
  /** A player's own scenario has the rules that it wants, so the last choice is not laid over it. */
  const isOwn = $derived(typeof source === 'object' && 'own' in source);
  const usual: Offer = $derived(
    isOwn
      ? { name: 'The scenario’s own' }
      : { name: 'Standard', summary: 'Play a card from 1 to 4, and that many units fire and move.' },
  );
  let sets = $state.raw<Offer[]>([]);
  const chosen = $derived(sets.find(({ id }) => id === changes.ruleSet) ?? usual);

  async function choose(id?: RuleSetId): Promise<void> {
    await changes.setRuleSet(source, id);
    prefer({ ruleSet: id });
  }

  async function load(): Promise<void> {
    const [bundled, own] = await Promise.all([
      call('bundled_rule_sets', { type: 'bundled_rule_sets' }),
      call('rule_sets', { type: 'rule_sets' }),
    ]);
    const marked = own.rule_sets.map((it) =>
      it.playable ? it : { ...it, summary: 'It cannot be played yet.' },
    );
    sets = [...marked, ...bundled.rule_sets];
    if (!isOwn && sets.some(({ id }) => id === preferences.ruleSet)) await choose(preferences.ruleSet);
  }

  onMount(() => void attempt(load()));
</script>

<details>
  <summary>Rules: {chosen.name}</summary>
  <div class="stack" role="group" aria-label="Rules">
    {#each [usual, ...sets] as { id, name, summary } (id)}
      <button class="row" aria-pressed={id === chosen.id} onclick={() => attempt(choose(id))}>
        <span class="dot"></span>
        <span class="grow">
          <b>{name}</b>
          {#if summary}<span class="soft">{summary}</span>{/if}
        </span>
      </button>
    {/each}
  </div>
</details>

<style>
  details {
    margin: -0.6rem 0 -0.5rem;
    overflow-wrap: anywhere;
  }
  .stack {
    --gap: 0.35rem;
    padding-bottom: 0.6rem;
  }
  button {
    gap: 0.6rem;
    min-height: var(--tap);
    padding: 0.4rem 0.6rem;
    border: 1px solid var(--edge);
    border-radius: 0.5rem;
    background: var(--surface);
    line-height: 1.2;
    text-align: left;
  }
  .soft {
    display: block;
  }
  .dot {
    flex: none;
    width: 1.2rem;
    height: 1.2rem;
    border: 2px solid var(--edge);
    border-radius: 50%;
  }
  [aria-pressed='true'] {
    border-color: var(--colour);
    box-shadow: 0 0 0 1px var(--colour);
  }
  [aria-pressed='true'] .dot {
    border: 0.38rem solid var(--colour);
  }
</style>
