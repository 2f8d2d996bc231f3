<!-- Offers a finished battle to each campaign that fought in it. -->
<script lang="ts">
  import { call } from '../../api/client';
  import { latest } from '../../shell/latest.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import { go } from '../../shell/route.svelte';
  import { usePlay } from '../play.svelte';

  const battle = usePlay().battle.now.id;
  const listed = latest(() => call('campaigns', { type: 'campaigns', battle }));

  async function count(campaign: number): Promise<void> {
    if (await attempt(call('campaign', { type: 'count_battle', campaign, battle })))
      go(`campaigns/${campaign}`);
  }
</script>

{#each listed.value?.campaigns.filter(({ side }) => side !== null) ?? [] as { id, name, counted } (id)}
  {#if counted}
    <a class="button" href="#/campaigns/{id}">It counts for {name}</a>
  {:else}
    <button class="button" onclick={() => count(id)}>
      Count it for {name}
    </button>
  {/if}
{/each}
