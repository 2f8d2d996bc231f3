<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HallOutcome, OutcomeKind } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import type { IconName } from '../../parts/icons';
  import { useHall } from './hall.svelte';

  const { outcome, children }: { outcome: HallOutcome; children?: Snippet } = $props();
  const hall = useHall();
  const icons: Record<OutcomeKind, IconName> = {
    card: 'card',
    fires: 'target',
    combat: 'swords',
    move: 'move',
    recovery: 'tool',
    politics: 'flag',
  };
</script>

<div class="outcome tile" data-colour={hall.colour(outcome.side)}>
  <Icon name={icons[outcome.kind]} />
  <div>
    <b>{outcome.headline}</b>
    {#each outcome.notes as note, index (index)}<p>{note}</p>{/each}
    {@render children?.()}
  </div>
</div>

<style>
  .outcome {
    --icon: 1.3em;
    display: grid;
    flex: none;
    grid-template-columns: auto 1fr;
    gap: 0.5em;
    padding: 0.5em 0.6em;
    border-left: 0.3em solid var(--colour);
    color: var(--colour);
  }
  .outcome > div {
    color: var(--ink);
  }
  p {
    color: var(--soft);
    font-size: 0.9em;
  }
</style>
