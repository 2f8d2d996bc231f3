<script lang="ts">
  import { call } from '../api/client';
  import type { OgreBriefing, Source } from '../api/wire';
  import { diceModes } from '../battle/words';
  import Choice from '../parts/Choice.svelte';
  import Icon from '../parts/Icon.svelte';
  import { attempt } from '../shell/notices.svelte';
  import Page from '../shell/Page.svelte';
  import { prefer, preferences } from '../shell/preferences.svelte';
  import { go, goInstead } from '../shell/route.svelte';
  import Trouble from '../shell/Trouble.svelte';
  import Briefing from './Briefing.svelte';

  const { source }: { source: Source } = $props();
  const own = $derived(typeof source === 'object' && 'own' in source ? source.own : undefined);
  let starting = false;

  async function read(): Promise<OgreBriefing> {
    return (await call('answer', { type: 'ask_scenario', source, question: { type: 'briefing' } }))
      .answer as OgreBriefing;
  }

  async function start(): Promise<void> {
    if (starting) return;
    starting = true;
    const battle = await attempt(
      call('battle', { type: 'new_battle', source, settings: { dice: preferences.dice } }),
    );
    starting = false;
    if (battle) goInstead(`battle/${battle.id}`);
  }

  async function change(): Promise<void> {
    if (own !== undefined) return go(`scenarios/${own}`);
    const { draft } = await call('scenario', { type: 'draft_scenario', source });
    const copy = { ...draft, name: `${draft.name.slice(0, 70)}, changed` };
    go(`scenarios/${(await call('scenario', { type: 'write_scenario', draft: copy })).id}`);
  }
</script>

{#await read() then briefing}
  <Page title={briefing.name} narrow>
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
    <Briefing {briefing} />
    {#snippet footer()}<button class="button primary" onclick={start}>Start the battle</button>{/snippet}
  </Page>
{:catch error}
  <Trouble {error} />
{/await}
