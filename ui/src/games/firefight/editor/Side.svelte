<script lang="ts">
  import { call } from '../../../api/client';
  import type { Addition, SideSpec, UnitSpec } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import Select from '../../../parts/Select.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { useCatalogue } from '../../../workshop/catalogue';
  import Fields from '../../../workshop/form/Fields.svelte';
  import Fold from '../../../workshop/form/Fold.svelte';
  import type { Place } from '../../../workshop/form/form.svelte';
  import Notes from '../../../workshop/form/Notes.svelte';
  import TemplateSheet from '../../../workshop/rosters/TemplateSheet.svelte';
  import UnitList from '../../../workshop/rosters/UnitList.svelte';
  import { armoury, unitsOf, type Ties } from '../../../workshop/rosters/units';
  import { useScenario } from '../../../workshop/scenarios/context';
  import { copyIn, edit } from './edit';
  import UnitStart from './UnitStart.svelte';

  const { place }: { place: Place } = $props();
  const catalogue = useCatalogue();
  const scenario = useScenario();
  const file = scenario.draft;
  const side = $derived(place.value as SideSpec);
  const index = $derived(Number(place.key));
  const units = $derived(place.at('units'));
  const rest = $derived(place.children.filter(({ key }) => key !== 'units'));
  let adding = $state(false);

  const placeOf = (unit: UnitSpec): { side: number; unit: number } => ({
    side: index,
    unit: side.units.indexOf(unit),
  });
  const ties: Ties = {
    units: () => unitsOf(file),
    rename: (unit, name) => edit(scenario, () => ({ type: 'rename_unit', ...placeOf(unit), name })),
    detach: (unit) => edit(scenario, () => ({ type: 'detach_unit', ...placeOf(unit) })),
  };
  const setReserve = (unit: UnitSpec, reserve: boolean): unknown =>
    edit(scenario, () => ({ type: 'reserve', ...placeOf(unit), reserve }));

  const rosters = latest(() => call('rosters', { type: 'rosters' }));
  const ready = latest(() => call('ready_forces', { type: 'ready_forces' }));
  const forces: { name: string; addition: Addition }[] = $derived([
    ...(rosters.value?.rosters ?? []).map(({ id, name }) => ({
      name,
      addition: { roster: { roster: id, side: index } },
    })),
    ...(ready.value?.periods ?? [])
      .flatMap(({ forces }) => forces)
      .map(({ id, name }) => ({ name, addition: { ready: { force: id, side: index } } })),
  ]);
</script>

<div class="stack tight">
  <Notes {place} shown={place.children} />
  {#if units}
    <div class="stack tight" data-place={JSON.stringify(units.path)}>
      <Notes place={units} shown={units.children} />
      <UnitList place={units} armoury={armoury(file.weapons, catalogue)} {ties}>
        {#snippet start(unit)}<UnitStart
            {file}
            {side}
            {unit}
            onreserve={(on) => setReserve(unit, on)}
          />{/snippet}
      </UnitList>
      <div class="row">
        <Select
          label="Add a roster"
          bare
          options={forces.map((it) => [it, it.name] as const)}
          onchange={({ addition, name }) => copyIn(scenario, addition, name)}
        />
        <button class="button grow" onclick={() => (adding = true)}><Icon name="plus" />Add units</button>
      </div>
    </div>
  {/if}
  <Fold title="Name, orders, allies and cards" plain places={rest}><Fields places={rest} /></Fold>
</div>
{#if adding}<TemplateSheet units={side.units} {ties} onclose={() => (adding = false)} />{/if}
