<!-- One objective, event or the like, edited in place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import NameField from '../NameField.svelte';

  interface Props {
    kind: string;
    item: { name: string };
    onremove: () => unknown;
    children: Snippet;
  }
  const { kind, item, onremove, children }: Props = $props();
</script>

<div class="item stack tight" role="group" aria-label={item.name}>
  <div class="row">
    <NameField label={kind} bind:value={item.name} />
    <IconButton icon="trash" label="Remove {item.name}" onclick={onremove} />
  </div>
  {@render children()}
</div>

<style>
  .item {
    padding: 0.5rem;
    border-radius: var(--radius);
    background: var(--ground);
  }
  .row {
    gap: 0;
    align-items: end;
  }
</style>
