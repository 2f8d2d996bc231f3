<!-- One small button until it is wanted. It belongs in a row that wraps, and opens a line of its own. -->
<script lang="ts">
  import Icon from '../../../parts/Icon.svelte';
  import Modifier, { type Props } from './Modifier.svelte';

  const { rolls }: { rolls: Props[] } = $props();
  let open = $state(false);
  const isSet = $derived(rolls.some(({ value }) => value !== 0));
</script>

<button
  type="button"
  class={['button quiet', { set: isSet }]}
  aria-label="Plus or minus"
  title="Plus or minus"
  aria-keyshortcuts="P"
  aria-expanded={open}
  onclick={() => (open = !open)}
>
  <Icon name="plusMinus" />
</button>
{#if open}
  <div class="row wrap">
    {#each rolls as roll (roll.label)}<Modifier {...roll} />{/each}
  </div>
{/if}

<style>
  div {
    flex-basis: 100%;
    /* Above the row, so that its button stays under the finger. */
    order: -1;
    gap: 0.25rem;
  }
  .button.set {
    background: var(--warn-ground);
    color: var(--warn);
  }
</style>
