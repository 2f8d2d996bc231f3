<!-- A scenario's variants: one from each set, and any of the rest. -->
<script lang="ts">
  import type { VariantView } from '../api/wire';
  import Select from './Select.svelte';
  import Toggle from './Toggle.svelte';

  let { variants, chosen = $bindable() }: { variants: VariantView[]; chosen: string[] } = $props();
  const sets = $derived([...new Set(variants.flatMap(({ set }) => set ?? []))]);

  function choose(instead: VariantView[], id?: string): void {
    const kept = chosen.filter((it) => !instead.some((variant) => variant.id === it));
    chosen = id ? [...kept, id] : kept;
  }
</script>

{#each sets as set (set)}
  {const members = $derived(variants.filter((it) => it.set === set))}
  {const usual = $derived(members.find(({ is_usual }) => is_usual))}
  {const now = $derived(members.find(({ id }) => chosen.includes(id)) ?? usual)}
  <Select
    label={set}
    options={[...(usual ? [] : [['', 'None']]), ...members.map(({ id, name }) => [id, name])] as [
      string,
      string,
    ][]}
    value={now?.id ?? ''}
    onchange={(id) => choose(members, id)}
  />
  {#if now?.text}<p class="soft">{now.text}</p>{/if}
{/each}
{#each variants.filter(({ set }) => set === null) as variant (variant.id)}
  <Toggle
    label={variant.name}
    hint={variant.text}
    on={chosen.includes(variant.id)}
    onchange={(on) => choose([variant], on ? variant.id : undefined)}
  />
{/each}
