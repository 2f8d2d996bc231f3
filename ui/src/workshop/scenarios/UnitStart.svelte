<!-- Where and how a unit starts. -->
<script lang="ts">
  import type { ScenarioFile, SideSpec, UnitSpec } from '../../api/wire';
  import Select from '../../parts/Select.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { setReserve } from './references';

  const { file, side, unit }: { file: ScenarioFile; side: SideSpec; unit: UnitSpec } = $props();
  const shelters = $derived(
    [...file.buildings, ...side.units.filter(({ vehicle }) => vehicle)].map(({ name }): [string, string] => [
      name,
      `In ${name}`,
    ]),
  );
</script>

{#if !unit.vehicle && (shelters.length > 0 || unit.inside)}
  <Select
    label="It starts"
    options={[['', 'Outside'], ...shelters]}
    value={unit.inside ?? ''}
    onchange={(it) => (unit.inside = it || null)}
  />
{/if}
<div>
  <Toggle
    label="A reinforcement"
    hint="It is off the table until an event brings it on."
    on={unit.reserve}
    onchange={(on) => setReserve(file, side, unit, on)}
  />
  <Toggle label="Starts in cover" on={unit.cover} onchange={(on) => (unit.cover = on)} />
  {#if !unit.vehicle}
    <Toggle
      label="Desperate"
      hint="It dare not surrender."
      on={unit.desperate}
      onchange={(on) => (unit.desperate = on)}
    />
  {/if}
</div>
