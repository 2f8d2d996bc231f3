<!-- Offers a finished battle to each campaign that fought in it. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import type { CampaignSummary, SideId } from '../../../api/wire';
  import Sheet from '../../../parts/Sheet.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import { go } from '../../../shell/route.svelte';
  import MatchSheet from '../../../workshop/campaigns/MatchSheet.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const battle = play.battle.now.id;
  const listed = latest(() => call('campaigns', { type: 'campaigns', battle }));
  const campaigns = $derived(listed.value?.campaigns ?? []);
  const offered = $derived(campaigns.filter(({ side, counted }) => counted || side !== null));
  const others = $derived(campaigns.filter((it) => !offered.includes(it)));
  let matching = $state.raw<CampaignSummary>();
  let choosing = $state(false);

  function label({ id, name, side }: CampaignSummary): string {
    const hasTwin = offered.some((it) => it.name === name && it.id !== id);
    return hasTwin && side !== null ? `${name} (${play.side(side).name})` : name;
  }

  async function count(campaign: number, match?: { side: SideId; places: (number | null)[] }): Promise<void> {
    if (await attempt(call('campaign', { type: 'count_battle', campaign, battle, ...match })))
      go(`campaigns/${campaign}`);
  }
</script>

{#each offered as campaign (campaign.id)}
  {#if campaign.counted}
    <a class="button" href="#/campaigns/{campaign.id}">It counts for {label(campaign)}</a>
  {:else}
    <button class="button" onclick={() => (campaign.certain ? count(campaign.id) : (matching = campaign))}>
      Count it for {label(campaign)}{campaign.certain ? '' : '…'}
    </button>
  {/if}
{/each}
{#if others.length > 0 && !offered.some((it) => it.certain)}
  <button class="button" onclick={() => (choosing = true)}>
    Count it for {offered.length > 0 ? 'another' : 'a'} campaign…
  </button>
{/if}

<div>
  {#each matching ? [matching] : [] as { id, name } (id)}
    <MatchSheet
      {battle}
      campaign={id}
      {name}
      oncount={(match) => count(id, match)}
      onclose={() => (matching = undefined)}
    />
  {/each}
  {#if choosing}
    <Sheet title="Which campaign?" onclose={() => (choosing = false)}>
      {#each others as campaign (campaign.id)}
        <button class="button" onclick={() => ([choosing, matching] = [false, campaign])}>
          {campaign.name}
        </button>
      {/each}
    </Sheet>
  {/if}
</div>

<style>
  div {
    display: contents;
    text-align: left;
  }
  /* The result's panel styles every button within it. */
  div :global(.button.primary) {
    margin-top: 0;
    color: var(--on-colour);
  }
</style>
