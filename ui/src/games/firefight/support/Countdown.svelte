<!-- The calls that are on their way. -->
<script lang="ts">
  import type { View } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import { assetIcons } from './kinds';

  const { view }: { view: View } = $props();
  const calls = $derived(view.result ? [] : view.support.filter(({ coming }) => coming));
</script>

{#if calls.length > 0}
  <ul class="row wrap" aria-label="On its way">
    {#each calls as { id, side, kind, name, coming } (id)}
      <li class="row" data-colour={view.sides[side]?.colour}>
        <Icon name={assetIcons[kind]} /><b class="clip">{name}</b>
        <span class="display">{coming?.when}</span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    flex: none;
    gap: 0.2em;
    padding: 0.2rem 0.4rem 0;
    font-size: 0.92em;
  }
  li {
    --icon: 1.1em;
    gap: 0.3em;
    max-width: 100%;
    padding: 0 0.6em 0 0.4em;
    border-radius: 1em;
    background: var(--colour);
    color: var(--on-colour);
  }
  span {
    flex: none;
  }
</style>
