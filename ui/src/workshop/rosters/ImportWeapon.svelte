<!-- Which of our weapons one of the file's counts as, in every unit. -->
<script lang="ts">
  import Select from '../../parts/Select.svelte';
  import type { Import } from './importing.svelte';
  import { weaponNames } from './units';

  const { pending, name, bare = false }: { pending: Import; name: string; bare?: boolean } = $props();
  const { weapons, unknown_weapons } = $derived(pending.reading);
  const chosen = $derived(pending.choices.weapons.find(([other]) => other === name));
  const weapon = $derived(chosen ? chosen[1] : unknown_weapons.find((it) => it.name === name)?.weapon);
</script>

<Select
  label="{name} counts as"
  {bare}
  options={[...weaponNames(weapons), ['', 'Leave it out']]}
  value={weapon ?? ''}
  onchange={(id) => pending.countAs(name, id || null)}
/>
