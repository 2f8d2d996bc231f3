<script lang="ts">
  import { call } from '../../api/client';
  import { askScenario, startBattle, tickedOf } from '../../api/scenarios';
  import { limits, type OgreBriefing, type Source } from '../../api/wire';
  import { diceModes } from '../../battle/words';
  import Choice from '../../parts/Choice.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Variants from '../../parts/Variants.svelte';
  import PrintButton from '../../print/PrintButton.svelte';
  import { latest } from '../../shell/latest.svelte';
  import { attempt, messageOf } from '../../shell/notices.svelte';
  import Page from '../../shell/Page.svelte';
  import { prefer, preferences } from '../../shell/preferences.svelte';
  import { go } from '../../shell/route.svelte';
  import Trouble from '../../shell/Trouble.svelte';
  import Briefing from './Briefing.svelte';
  import { printouts } from './words';

  const { source }: { source: Source } = $props();
  const own = $derived(typeof source === 'object' && 'own' in source ? source.own : undefined);
  let chosen = $state.raw<string[]>([]);
  const varied = latest(async () => (chosen.length > 0 ? read(chosen) : undefined));

  const read = (variants?: string[]): Promise<OgreBriefing> =>
    askScenario({ source, variants }, { type: 'briefing' });
  const start = (): unknown =>
    startBattle({ source, variants: chosen, settings: { dice: preferences.dice } });

  async function open(): Promise<OgreBriefing> {
    const briefing = await read();
    chosen = tickedOf(briefing.variants);
    return briefing;
  }

  async function change(): Promise<void> {
    if (own !== undefined) return go(`scenarios/${own}`);
    const { draft } = await call('scenario', { type: 'draft_scenario', source });
    const copy = { ...draft, name: `${draft.name.slice(0, limits.name - ', changed'.length)}, changed` };
    go(`scenarios/${(await call('scenario', { type: 'write_scenario', draft: copy })).id}`);
  }
</script>

{#await open() then briefing}
  <Page title={briefing.name} narrow>
    {#snippet actions()}<PrintButton
        subject={{ scenario: { source, variants: chosen } }}
        labels={printouts}
      />{/snippet}
    <Briefing briefing={varied.value ?? briefing}>
      <div class="panel stack">
        <Choice
          label="Dice"
          options={diceModes}
          value={preferences.dice}
          onchange={(dice) => prefer({ dice })}
        />
        <button class="button" onclick={() => attempt(change())}>
          <Icon name="pencil" />Change the budgets, figures or city
        </button>
      </div>
      {#if briefing.variants.length > 0}
        <section class="panel stack" aria-label="Variants">
          <h2>Variants</h2>
          <Variants variants={briefing.variants} bind:chosen />
        </section>
      {/if}
      {#if varied.error}<p role="alert">{messageOf(varied.error)}</p>{/if}
    </Briefing>
    {#snippet footer()}<button class="button primary" onclick={start}>Start the battle</button>{/snippet}
  </Page>
{:catch error}
  <Trouble {error} />
{/await}
