<!-- An Ogre scenario: its budgets, its city, and every figure of the rules. The rest is edited in its file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { type ReplyOf } from '../../../api/client';
  import { askScenario } from '../../../api/scenarios';
  import { limits, type Field, type Forms, type OgreScenario } from '../../../api/wire';
  import Select from '../../../parts/Select.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import { count } from '../../../parts/names';
  import { latest } from '../../../shell/latest.svelte';
  import NameField from '../../../workshop/NameField.svelte';
  import Fields from '../../../workshop/rules/Fields.svelte';
  import type { Values } from '../../../workshop/rules/values';
  import { ScenarioDraft } from '../../../workshop/scenarios/draft.svelte';
  import ScenarioFrame from '../../../workshop/scenarios/ScenarioFrame.svelte';
  import Section from '../../../workshop/Section.svelte';
  import CityEditor from './CityEditor.svelte';

  const { stored }: { stored: ReplyOf<'scenario'> } = $props();
  const draft = untrack(() => new ScenarioDraft(stored));
  const file = draft.file as unknown as OgreScenario;
  const forms = latest(() => askScenario<Forms>({ source: { ogre_board: null } }, { type: 'forms' }));
  let [kind, weapon] = $state(['heavy_tank', 'main']);
  const names = (table: Record<string, { name: string }>): [string, string][] =>
    Object.entries(table).map(([id, { name }]) => [id, name]);
</script>

{#snippet form(fields: Field[], values: object | undefined)}
  {#if values}<Fields
      fields={fields.filter(({ input }) => input.type !== 'group' || input.fields.length > 0)}
      values={values as Values}
    />{/if}
{/snippet}

<ScenarioFrame {draft}>
  <NameField bind:value={file.name} />
  <Stepper
    label="Last turn"
    hint="0 for none"
    least={0}
    most={limits.ogre.last_turn}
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
      <Select label="Type" options={names(file.types)} bind:value={kind} />
      {@render form(unit, file.types[kind])}
      {#each names(file.weapons) as [id, name] (id)}
        {const carried = $derived(file.types[kind]?.weapons ?? {})}
        <Stepper
          label={name}
          least={0}
          most={limits.ogre.count}
          value={carried[id] ?? 0}
          onchange={(count) => (carried[id] = count)}
        />
      {/each}
    </Section>
    <Section title="Weapons">
      <Select label="Weapon" options={names(file.weapons)} bind:value={weapon} />
      {@render form(gun, file.weapons[weapon])}
    </Section>
  {/if}
</ScenarioFrame>
