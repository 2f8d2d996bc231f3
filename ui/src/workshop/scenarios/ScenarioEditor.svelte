<script lang="ts">
  import { untrack } from 'svelte';
  import { call, type ReplyOf } from '../../api/client';
  import { saveText } from '../../api/files';
  import type { Addition } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import { unusedId } from '../../parts/names';
  import Select from '../../parts/Select.svelte';
  import { latest } from '../../shell/latest.svelte';
  import { attempt, notices } from '../../shell/notices.svelte';
  import { go } from '../../shell/route.svelte';
  import { Autosave, written } from '../autosave.svelte';
  import { copyOf, useCatalogue } from '../catalogue';
  import Editor from '../Editor.svelte';
  import NameField from '../NameField.svelte';
  import { colours, nthColour } from '../rosters/units';
  import Deck from '../rules/Deck.svelte';
  import RulesForm from '../rules/RulesForm.svelte';
  import { changes, changesNote } from '../rules/values';
  import WeaponTable from '../rules/WeaponTable.svelte';
  import Section from '../Section.svelte';
  import Buildings from './Buildings.svelte';
  import Conditions from './Conditions.svelte';
  import Events from './Events.svelte';
  import Objectives from './Objectives.svelte';
  import PlanEditor from './PlanEditor.svelte';
  import { castOf, unitsOf } from './references';
  import Scoring from './Scoring.svelte';
  import Side from './Side.svelte';
  import Story from './Story.svelte';

  const { id, stored }: { id: number; stored: ReplyOf<'scenario'> } = $props();
  const scenario = untrack(() => id);
  const { most_sides, rules_form, standard } = useCatalogue();
  let file = $state(untrack(() => stored.draft));
  let faults = $state.raw(untrack(() => stored.faults));
  const autosave = new Autosave(
    () => file,
    async (draft) => ({ faults } = await call('scenario', { type: 'write_scenario', scenario, draft })),
  );
  const rosters = latest(() => call('rosters', { type: 'rosters' }));
  const ready = latest(() => call('ready_forces', { type: 'ready_forces' }));
  const ruleSets = latest(() => call('rule_sets', { type: 'rule_sets' }));
  const cast = $derived(castOf(file));

  async function copyIn(add: Addition, name: string): Promise<void> {
    await written();
    const before = copyOf(file);
    const reply = await attempt(call('scenario', { type: 'write_scenario', scenario, draft: before, add }));
    if (!reply) return;
    file = reply.draft;
    notices.show({
      text: `Copied in “${name}”.`,
      bad: false,
      action: { label: 'Undo', run: () => (file = before) },
    });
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

  async function whenWritten(work: () => unknown): Promise<void> {
    await written();
    await work();
  }
</script>

<Editor title={file.name} bench="scenarios" {autosave} {faults}>
  {#snippet tools()}
    <IconButton
      icon="export"
      label="Export as a file"
      onclick={() => attempt(whenWritten(() => saveText({ type: 'export_scenario', scenario })))}
    />
  {/snippet}
  <NameField label="Name of the scenario" value={file.name} onchange={(name) => (file.name = name)} />
  <div class="stack">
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
    <Conditions rules={file.rules} />
    <Buildings {file} />
    <Objectives {file} {cast} />
    <Events {file} {cast} />
    <Section title="House rules" note={changesNote(changes(rules_form, file.rules, standard.rules))}>
      {#if ruleSets.value?.rule_sets.length}
        {const sets = $derived(ruleSets.value.rule_sets)}
        <Select
          label="Copy in a rule set"
          bare
          options={[
            ['', 'Copy in a rule set'],
            ...sets.map((set): [string, string] => [String(set.id), set.name]),
          ]}
          value=""
          onchange={(chosen) =>
            copyIn({ rule_set: Number(chosen) }, sets.find((set) => set.id === Number(chosen))?.name ?? '')}
        />
      {/if}
      <Deck cards={file.cards} {cast} />
      <WeaponTable weapons={file.weapons} units={unitsOf(file)} />
      <RulesForm rules={file.rules} />
    </Section>
    <Scoring {file} {cast} />
    <PlanEditor {file} {cast} />
  </div>
  {#snippet footer()}
    <button
      class="button primary"
      disabled={faults.length > 0 || !!autosave.problem}
      onclick={() => whenWritten(() => go(`own/${scenario}`))}
    >
      Play it
    </button>
  {/snippet}
</Editor>

<style>
  div {
    gap: 0.4rem;
  }
</style>
