<!-- An Ogre scenario: its budgets, its city, and every figure of the rules. The rest is edited in its file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { call, type ReplyOf } from '../../../api/client';
  import { saveText } from '../../../api/files';
  import type { Field, Forms, OgreScenario, ScenarioFile } from '../../../api/wire';
  import IconButton from '../../../parts/IconButton.svelte';
  import Select from '../../../parts/Select.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import TextField from '../../../parts/TextField.svelte';
  import { count } from '../../../parts/names';
  import { latest } from '../../../shell/latest.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import { go } from '../../../shell/route.svelte';
  import { Autosave, written } from '../../../workshop/autosave.svelte';
  import Editor from '../../../workshop/Editor.svelte';
  import Fields from '../../../workshop/rules/Fields.svelte';
  import type { Values } from '../../../workshop/rules/values';
  import Section from '../../../workshop/Section.svelte';
  import { askAbout } from './ask';
  import CityEditor from './CityEditor.svelte';

  const { id, stored }: { id: number; stored: ReplyOf<'scenario'> } = $props();
  const scenario = untrack(() => id);
  const file = $state(untrack(() => stored.draft as unknown as OgreScenario));
  let faults = $state.raw(untrack(() => stored.faults));
  const autosave = new Autosave(
    () => file as unknown as ScenarioFile,
    async (draft) => ({ faults } = await call('scenario', { type: 'write_scenario', scenario, draft })),
  );
  const forms = latest(() => askAbout<Forms>({ type: 'forms' }));
  let [kind, weapon] = $state(['heavy_tank', 'main']);
  const names = (table: Record<string, { name: string }>): [string, string][] =>
    Object.entries(table).map(([id, { name }]) => [id, name]);

  async function afterSaving(work: () => unknown): Promise<void> {
    await written();
    await work();
  }
</script>

{#snippet form(fields: Field[], values: object | undefined)}
  {#if values}<Fields
      fields={fields.filter(({ input }) => input.type !== 'group' || input.fields.length > 0)}
      values={values as Values}
    />{/if}
{/snippet}

<Editor title={file.name} bench="scenarios" {autosave} {faults}>
  {#snippet tools()}
    <IconButton
      icon="export"
      label="Export as a file"
      onclick={() => attempt(afterSaving(() => saveText({ type: 'export_scenario', scenario })))}
    />
  {/snippet}
  <TextField
    label="Name"
    longest={80}
    value={file.name}
    objection={(name) => (name.trim() ? undefined : 'It needs a name.')}
    onchange={(name) => (file.name = name)}
  />
  <Stepper
    label="Last turn"
    hint="0 for none"
    least={0}
    most={200}
    value={file.last_turn ?? 0}
    onchange={(turn) => (file.last_turn = turn || null)}
  />
  {#if forms.value}
    {const { side, board, rules, unit, weapon: gun } = $derived(forms.value)}
    {#each file.sides as spec (spec.id)}<Section title={spec.name}>{@render form(side, spec)}</Section>{/each}
    <Section title="City" note={file.city ? count(file.city.hexes.length, 'hex', 'hexes') : 'None'}>
      <CityEditor {file} />
    </Section>
    <Section title="Map">{@render form(board, file.board)}</Section>
    <Section title="Rules">{@render form(rules, file.rules)}</Section>
    <Section title="Units and Ogres">
      <Select label="Type" options={names(file.types)} value={kind} onchange={(id) => (kind = id)} />
      {@render form(unit, file.types[kind])}
      {#each names(file.weapons) as [id, name] (id)}
        {const carried = $derived(file.types[kind]?.weapons ?? {})}
        <Stepper
          label={name}
          least={0}
          most={255}
          value={carried[id] ?? 0}
          onchange={(count) => (carried[id] = count)}
        />
      {/each}
    </Section>
    <Section title="Weapons">
      <Select label="Weapon" options={names(file.weapons)} value={weapon} onchange={(id) => (weapon = id)} />
      {@render form(gun, file.weapons[weapon])}
    </Section>
  {/if}
  {#snippet footer()}
    <button
      class="button primary"
      disabled={faults.length > 0}
      onclick={() => afterSaving(() => go(`own/${scenario}`))}
    >
      Play it
    </button>
  {/snippet}
</Editor>
