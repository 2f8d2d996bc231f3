<script lang="ts">
  import { untrack } from 'svelte';
  import type { Addition, ReadyForce, RosterSummary, ScenarioFile, SideSpec, UnitSpec } from '../../api/wire';
  import { limits } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import { count } from '../../parts/names';
  import Select from '../../parts/Select.svelte';
  import TextField from '../../parts/TextField.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { copyOf, useCatalogue } from '../catalogue';
  import NameField from '../NameField.svelte';
  import { removeFrom } from '../removal';
  import TemplateSheet from '../rosters/TemplateSheet.svelte';
  import UnitList from '../rosters/UnitList.svelte';
  import { armoury, colours, nthColour, unitsOf, type Ties } from '../rosters/units';
  import HandEditor from '../rules/HandEditor.svelte';
  import Section from '../Section.svelte';
  import { useDraft } from './draft.svelte';
  import UnitStart from './UnitStart.svelte';

  interface Props {
    file: ScenarioFile;
    side: SideSpec;
    index: number;
    rosters: RosterSummary[];
    ready: ReadyForce[];
    onadd: (addition: Addition, name: string) => unknown;
  }
  const { file, side, index, rosters, ready, onadd }: Props = $props();
  const catalogue = useCatalogue();
  const hand = catalogue.rules_form.find(({ key }) => key === 'hand')?.input;
  const colour = $derived(side.colour ?? nthColour(index));
  let open = $state(untrack(() => side.units.length === 0));
  const draft = useDraft();
  const placeOf = (unit: UnitSpec): { side: number; unit: number } => ({
    side: index,
    unit: side.units.indexOf(unit),
  });
  const ties: Ties = {
    units: () => unitsOf(file),
    rename: (unit, name) => draft.edit(() => ({ type: 'rename_unit', ...placeOf(unit), name })),
    detach: (unit) => draft.edit(() => ({ type: 'detach_unit', ...placeOf(unit) })),
  };
  const setReserve = (unit: UnitSpec, reserve: boolean): unknown =>
    draft.edit(() => ({ type: 'reserve', ...placeOf(unit), reserve }));
  let adding = $state(false);
  const forces: { name: string; addition: Addition }[] = $derived([
    ...rosters.map(({ id, name }) => ({ name, addition: { roster: { roster: id, side: index } } })),
    ...ready.map(({ id, name }) => ({ name, addition: { ready: { force: id, side: index } } })),
  ]);

  /** Each keeps the colour that its place gave it. */
  function goFirst(): void {
    file.sides.forEach((it, at) => (it.colour ??= nthColour(at)));
    file.sides.unshift(...file.sides.splice(index, 1));
  }
</script>

<div data-colour={colour}>
  <Section title={side.name} note={count(side.units.length, 'unit')} bind:open>
    <UnitList units={side.units} armoury={armoury(file.weapons, catalogue)} {ties}>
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
        onchange={({ addition, name }) => onadd(addition, name)}
      />
      <button class="button grow" onclick={() => (adding = true)}><Icon name="plus" />Add units</button>
    </div>
    <details>
      <summary>Name, orders, allies and cards</summary>
      <div class="stack">
        <div class="row">
          <NameField label="Name of the side" bind:value={side.name} />
          <Select label="Colour" options={colours} value={colour} onchange={(it) => (side.colour = it)} />
        </div>
        <TextField
          label="Orders"
          lines={2}
          longest={limits.orders}
          placeholder="Where it deploys, and what it is to do"
          bind:value={side.orders}
        />
        {#if file.sides.length > 2 || side.team}
          <TextField
            label="Team: sides with the same word are allies"
            longest={limits.name}
            value={side.team ?? ''}
            onchange={(it) => (side.team = it.trim() || null)}
          />
        {/if}
        <Toggle
          label="It has a hand of its own"
          on={side.hand !== null}
          onchange={(on) => (side.hand = on ? copyOf(file.rules.hand as number[]) : null)}
        />
        {#if side.hand && hand?.type === 'numbers'}
          <HandEditor label="Its cards" bounds={hand} hand={side.hand} onchange={(it) => (side.hand = it)} />
        {/if}
        {#if index > 0}<button class="button" onclick={goFirst}>Let it go first</button>{/if}
        {#if file.sides.length > 2}
          <button class="button danger" onclick={() => removeFrom(file.sides, side, side.name)}>
            <Icon name="trash" />Remove this side
          </button>
        {/if}
      </div>
    </details>
  </Section>
  {#if adding}<TemplateSheet units={side.units} {ties} onclose={() => (adding = false)} />{/if}
</div>

<style>
  div[data-colour] > :global(section) {
    border-left: 5px solid var(--colour);
  }
  div[data-colour] > :global(section > h2) {
    color: var(--colour);
  }
  details {
    margin-bottom: -0.6rem;
  }
  details > div {
    margin-bottom: 0.6rem;
  }
</style>
