<script lang="ts">
  import { call } from '../../api/client';
  import { saveText } from '../../api/files';
  import type { CampaignSummary, RosterSummary } from '../../api/wire';
  import OpenButton from '../../opening/OpenButton.svelte';
  import { count, unusedName } from '../../parts/names';
  import Sheet from '../../parts/Sheet.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import { go } from '../../shell/route.svelte';
  import { rosterDetail } from '../rosters/units';
  import Shelf, { type Lists, type Shelved } from '../Shelf.svelte';

  let choosing = $state(false);

  async function list(): Promise<Lists> {
    const { campaigns, deleted } = await call('campaigns', { type: 'campaigns' });
    const shelved = (it: CampaignSummary): Shelved => ({
      ...it,
      detail: `${count(it.battles, 'battle')} · ${count(it.units, 'unit')} fit to fight`,
    });
    return { kept: campaigns.map(shelved), deleted: deleted.map(shelved) };
  }

  async function start({ id: roster, name: wanted }: RosterSummary): Promise<void> {
    const taken = (await list()).kept.map((it) => it.name);
    const name = unusedName(wanted, taken);
    go(`campaigns/${(await call('campaign', { type: 'start_campaign', roster, name })).id}`);
  }
</script>

<Shelf
  bench="campaigns"
  invitation="Take a roster from battle to battle. The dead stay dead, the wounded may return, and the squads that come through get better."
  {list}
  setDeleted={(campaign, deleted) =>
    call('campaigns', { type: deleted ? 'delete_campaign' : 'restore_campaign', campaign })}
  deeds={[['export', 'Export as a file', ({ id }) => saveText({ type: 'export_campaign', campaign: id })]]}
>
  <OpenButton />
  <button class="button primary" onclick={() => (choosing = true)}>New campaign</button>
</Shelf>

{#if choosing}
  <Sheet title="Which roster?" onclose={() => (choosing = false)}>
    {#await call('rosters', { type: 'rosters' }) then { rosters }}
      {#each rosters as roster (roster.id)}
        <button class="button" onclick={() => attempt(start(roster))}>
          {roster.name} <span class="soft">{rosterDetail(roster)}</span>
        </button>
      {:else}
        <p>A campaign starts from a roster, and you have none yet.</p>
        <a class="button" href="#/rosters">Make a roster</a>
      {/each}
      <p class="soft">The campaign takes a copy. The roster itself stays as it is.</p>
    {/await}
  </Sheet>
{/if}
