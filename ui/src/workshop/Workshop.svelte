<!-- Rosters, campaigns, house rules and scenarios. It is loaded only when it is wanted, to keep a launch quick. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../api/client';
  import type { Catalogue } from '../api/wire';
  import type { Bench } from '../shell/route.svelte';
  import Trouble from '../shell/Trouble.svelte';
  import CampaignPage from './campaigns/CampaignPage.svelte';
  import CampaignShelf from './campaigns/CampaignShelf.svelte';
  import { provideCatalogue } from './catalogue';
  import ImportPage from './rosters/ImportPage.svelte';
  import RosterEditor from './rosters/RosterEditor.svelte';
  import RosterShelf from './rosters/RosterShelf.svelte';
  import RuleSetEditor from './rules/RuleSetEditor.svelte';
  import RuleSetShelf from './rules/RuleSetShelf.svelte';
  import { openScenario } from './scenarios/context';
  import ScenarioEditor from './scenarios/ScenarioEditor.svelte';
  import ScenarioShelf from './scenarios/ScenarioShelf.svelte';

  const { bench, id, catalogue }: { bench: Bench; id?: number | 'import'; catalogue: Catalogue } = $props();
  const shelves = {
    rosters: RosterShelf,
    campaigns: CampaignShelf,
    rules: RuleSetShelf,
    scenarios: ScenarioShelf,
  };
  provideCatalogue(untrack(() => catalogue));
</script>

{#if id === undefined}
  {const Shelf = $derived(shelves[bench])}
  <Shelf />
{:else if id === 'import'}
  <ImportPage />
{:else if bench === 'rosters'}
  {#await call('roster', { type: 'roster', roster: id }) then stored}<RosterEditor
      {stored}
    />{:catch error}<Trouble {error} />{/await}
{:else if bench === 'campaigns'}
  {#await call('campaign', { type: 'campaign', campaign: id }) then stored}<CampaignPage
      {stored}
    />{:catch error}<Trouble {error} />{/await}
{:else if bench === 'rules'}
  {#await call('rule_set', { type: 'rule_set', rule_set: id }) then stored}<RuleSetEditor
      {stored}
    />{:catch error}<Trouble {error} />{/await}
{:else}
  {#await openScenario(id) then opened}<ScenarioEditor {...opened} />{:catch error}<Trouble {error} />{/await}
{/if}
