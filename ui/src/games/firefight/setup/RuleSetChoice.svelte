<script lang="ts">
  import { onMount } from 'svelte';
  import { call } from '../../../api/client';
  import type { Named, Source } from '../../../api/wire';
  import Select from '../../../parts/Select.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import { prefer, preferences } from '../../../shell/preferences.svelte';
  import type { Changes } from './changes.svelte';

  const { source, changes }: { source: Source; changes: Changes } = $props();
  let sets = $state.raw<Named[]>([]);

  async function choose(id?: number): Promise<void> {
    await changes.setRuleSet(source, id);
    prefer({ ruleSet: id });
  }

  /** The last choice stands, except over a player's own scenario, which has the rules that it wants. */
  async function load(): Promise<void> {
    sets = (await call('rule_sets', { type: 'rule_sets' })).rule_sets;
    const isOwn = typeof source === 'object' && 'own' in source;
    if (!isOwn && sets.some(({ id }) => id === preferences.ruleSet)) await choose(preferences.ruleSet);
  }

  onMount(() => void attempt(load()));
</script>

{#if sets.length > 0}
  <Select
    label="House rules"
    options={[[null, 'None'], ...sets.map(({ id, name }) => [id, name] as const)]}
    value={changes.ruleSet ?? null}
    onchange={(id) => attempt(choose(id ?? undefined))}
  />
{/if}
