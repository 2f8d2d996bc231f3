<!-- Where and how a unit starts. -->
<script lang="ts">
  import type { ScenarioFile, SideSpec, UnitSpec } from '../../../api/wire';
  import Select from '../../../parts/Select.svelte';
  import Toggle from '../../../parts/Toggle.svelte';

  interface Props {
    file: ScenarioFile;
    side: SideSpec;
    unit: UnitSpec;
    onreserve: (reserve: boolean) => unknown;
  }
  const { file, side, unit, onreserve }: Props = $props();
  const shelters = $derived([...file.buildings, ...side.units.filter(({ vehicle }) => vehicle)]);
</script>

{#if !unit.vehicle && (shelters.length > 0 || unit.inside)}
  <Select
    label="It starts"
    options={[[null, 'Outside'], ...shelters.map(({ name }) => [name, `In ${name}`] as const)]}
    bind:value={unit.inside}
  />
{/if}
<div>
  <Toggle
    label="A reinforcement"
    hint="It is off the table until an event brings it on."
    on={unit.reserve}
    onchange={onreserve}
  />
  <Toggle label="Starts in cover" bind:on={unit.cover} />
  {#if !unit.vehicle}
    <Toggle label="Desperate" hint="It dare not surrender." bind:on={unit.desperate} />
  {/if}
</div>
