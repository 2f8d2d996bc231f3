<script lang="ts">
  import { saveText } from '../../api/files';
  import { askScenario, startBattle } from '../../api/scenarios';
  import type { HallBriefing, Source } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import Page from '../../shell/Page.svelte';
  import Trouble from '../../shell/Trouble.svelte';
  import Briefing from './Briefing.svelte';

  const { source }: { source: Source } = $props();
  const scenario = $derived(typeof source === 'object' && 'scenario' in source ? source.scenario : undefined);
</script>

{#await askScenario<HallBriefing>({ source }, { type: 'briefing' }) then briefing}
  <Page title={briefing.name} narrow>
    <Briefing {briefing} />
    {#if scenario}
      <section class="panel stack">
        <p>
          To change the teams, map, units, cards or tables, edit the scenario’s file. <b>Open a file</b> then plays
          it.
        </p>
        <button class="button" onclick={() => attempt(saveText({ type: 'export_bundled', scenario }))}>
          <Icon name="export" />Save the scenario’s file
        </button>
      </section>
    {/if}
    {#snippet footer()}<button class="button primary" onclick={() => startBattle({ source })}>
        Umpire this game
      </button>{/snippet}
  </Page>
{:catch error}
  <Trouble {error} />
{/await}
