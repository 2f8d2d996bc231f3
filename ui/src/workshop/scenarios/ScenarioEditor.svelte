<script lang="ts">
  import { untrack } from 'svelte';
  import { call, type ReplyOf } from '../../api/client';
  import type { Addition } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import { unusedId } from '../../parts/names';
  import Select from '../../parts/Select.svelte';
  import { latest } from '../../shell/latest.svelte';
  import { offerUndo } from '../autosave.svelte';
  import { useCatalogue } from '../catalogue';
  import NameField from '../NameField.svelte';
  import { colours, nthColour, unitsOf } from '../rosters/units';
  import Deck from '../rules/Deck.svelte';
  import { castOf } from '../rules/effects';
  import RulesForm from '../rules/RulesForm.svelte';
  import { changes, changesNote } from '../rules/values';
  import WeaponTable from '../rules/WeaponTable.svelte';
  import Section from '../Section.svelte';
  import Buildings from './Buildings.svelte';
  import { provideDraft, ScenarioDraft } from './draft.svelte';
  import Events from './Events.svelte';
  import Objectives from './Objectives.svelte';
  import PlanEditor from './PlanEditor.svelte';
  import ScenarioFrame from './ScenarioFrame.svelte';
  import Scoring from './Scoring.svelte';
  import Side from './Side.svelte';
  import Story from './Story.svelte';
  import Weather from './Weather.svelte';

  const { stored }: { stored: ReplyOf<'scenario'> } = $props();
  const draft = provideDraft(untrack(() => new ScenarioDraft(stored)));
  const { most_sides, rules_form, standard } = useCatalogue();
  const file = $derived(draft.file);
  const rosters = latest(() => call('rosters', { type: 'rosters' }));
  const ready = latest(() => call('ready_forces', { type: 'ready_forces' }));
  const ruleSets = latest(() => call('rule_sets', { type: 'rule_sets' }));
  const cast = $derived(castOf(file));

  async function copyIn(add: Addition, name: string): Promise<void> {
    if (await draft.autosave.ask((draft) => call('scenario', { type: 'add_to_scenario', draft, add })))
      offerUndo(`Copied in “${name}”.`);
  }

  function addSide(): void {
    const colour = nthColour(file.sides.length);
    const ids = file.sides.map((side) => side.id);
    file.sides.push({
      id: unusedId(colour, ids),
      name: colours[colour],
      colour: null,
      team: null,
      hand: null,
      orders: '',
      units: [],
    });
  }
</script>

<ScenarioFrame {draft}>
  <NameField label="Name of the scenario" bind:value={file.name} />
  <div class="stack tight">
    {#each file.sides as side, index (side.id)}
      <Side
        {file}
        {side}
        {index}
        rosters={rosters.value?.rosters ?? []}
        ready={ready.value?.periods.flatMap(({ forces }) => forces) ?? []}
        onadd={copyIn}
      />
    {/each}
    <button class="button" disabled={file.sides.length >= most_sides} onclick={addSide}>
      <Icon name="plus" />Add a side
    </button>
    <Story {file} />
    <Weather rules={file.rules} />
    <Buildings {file} />
    <Objectives {file} {cast} />
    <Events {file} {cast} />
    <Section title="House rules" note={changesNote(changes(rules_form, file.rules, standard.rules))}>
      {#if ruleSets.value?.rule_sets.length}
        <Select
          label="Copy in a rule set"
          bare
          options={ruleSets.value.rule_sets.map((set) => [set, set.name] as const)}
          onchange={({ id, name }) => copyIn({ rule_set: id }, name)}
        />
      {/if}
      <Deck cards={file.cards} {cast} />
      <WeaponTable weapons={file.weapons} units={unitsOf(file)} />
      <RulesForm rules={file.rules} />
    </Section>
    <Scoring {file} {cast} />
    <PlanEditor {file} {cast} />
  </div>
</ScenarioFrame>
