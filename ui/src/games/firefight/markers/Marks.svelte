<!-- The markers that lie on a unit, a building or the table. -->
<script lang="ts">
  import type { Place, View } from '../../../api/wire';
  import { marksAt } from './marks';

  const { view, on }: { view: View; on: Place } = $props();
</script>

{#each marksAt(view, on) as { id, name, colour, count } (id)}
  <b class="mark" data-colour={colour}><span class="clip">{name}</span> {count > 1 ? count : ''}</b>
{/each}

<style>
  b {
    display: inline-flex;
    flex: none;
    gap: 0.25em;
    max-width: min(100%, 11em);
    padding: 0 0.4em 0 0.65em;
    border-radius: 0 0.25em 0.25em 0;
    background: var(--colour);
    /* A tag, so that its shape tells it from a state or a unit's number. */
    clip-path: polygon(0 50%, 0.5em 0, 100% 0, 100% 100%, 0.5em 100%);
    color: var(--on-colour);
    white-space: pre;
  }
</style>
