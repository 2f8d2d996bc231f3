<script lang="ts">
  import { untrack } from 'svelte';
  import type { Addition, Named, ReadyForce, ScenarioFile, SideSpec } from '../../api/wire';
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
  import { armoury, colours, nthColour } from '../rosters/units';
  import HandEditor from '../rules/HandEditor.svelte';
  import Section from '../Section.svelte';
  import { tiesOf } from './references';
  import UnitStart from './UnitStart.svelte';

  interface Props {
    file: ScenarioFile;
    side: SideSpec;
    index: number;
    rosters: Named[];
    ready: ReadyForce[];
    onadd: (addition: Addition, name: string) => unknown;
  }
  const { file, side, index, rosters, ready, onadd }: Props = $props();
  const catalogue = useCatalogue();
  const hand = catalogue.rules_form.find(({ key }) => key === 'hand')?.input;
  const colour = $derived(side.colour ?? nthColour(index));
  let open = $state(untrack(() => side.units.length === 0));
  const ties = $derived(tiesOf(file, side));
  let adding = $state(false);
  const forces: { name: string; addition: Addition }[] = $derived([
    ...rosters.map(({ id, name }) => ({ name, addition: { roster: { roster: id, side: index } } })),
    ...ready.map(({ id, name }) => ({ name, addition: { ready: { force: id, side: index } } })),
  ]);

  function addForce(place: string): void {
    const force = place && forces[Number(place)];
    if (force) onadd(force.addition, force.name);
  }

  /** Each keeps the colour that its place gave it. */
  function goFirst(): void {
    file.sides.forEach((it, at) => (it.colour ??= nthColour(at)));
    file.sides.unshift(...file.sides.splice(index, 1));
  }
</script>

<div data-colour={colour}>
  <Section title={side.name} note={count(side.units.length, 'unit')} bind:open>
    <UnitList units={side.units} armoury={armoury(file.weapons, catalogue)} {ties}>
      {#snippet start(unit)}<UnitStart {file} {side} {unit} />{/snippet}
    </UnitList>
    <div class="row">
      <Select
        label="Add a roster"
        bare
        options={[
          ['', 'Add a roster'],
          ...forces.map(({ name }, place): [string, string] => [String(place), name]),
        ]}
        value=""
        onchange={addForce}
      />
      <button class="button grow" onclick={() => (adding = true)}><Icon name="plus" />Add units</button>
    </div>
    <details>
      <summary>Name, orders, allies and cards</summary>
      <div class="stack">
        <div class="row">
          <NameField label="Name of the side" value={side.name} onchange={(name) => (side.name = name)} />
          <Select label="Colour" options={colours} value={colour} onchange={(it) => (side.colour = it)} />
        </div>
        <TextField
          label="Orders"
          lines={2}
          longest={600}
          placeholder="Where it deploys, and what it is to do"
          value={side.orders}
          onchange={(it) => (side.orders = it)}
        />
        {#if file.sides.length > 2 || side.team}
          <TextField
            label="Team: sides with the same word are allies"
            longest={40}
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
