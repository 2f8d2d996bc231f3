<script lang="ts">
  import { call, type ReplyOf } from '../../api/client';
  import type { CampaignBattle } from '../../api/wire';
  import { qualities } from '../../firefight/words';
  import IconButton from '../../parts/IconButton.svelte';
  import Photo from '../../parts/Photo.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import Page from '../../shell/Page.svelte';

  const { stored }: { stored: ReplyOf<'campaign'> } = $props();
  let { id, name, campaign } = $derived(stored);
  let doubted = $state.raw<CampaignBattle>();

  async function takeOut({ mark }: CampaignBattle): Promise<void> {
    campaign =
      (await attempt(call('campaign', { type: 'take_battle_out', campaign: id, mark })))?.campaign ??
      campaign;
    doubted = undefined;
  }
</script>

<Page title={name} back="campaigns" narrow>
  <section class="stack" aria-label="Units">
    {#each campaign.units as unit (unit.name)}
      <article class="tile" aria-label={unit.name}>
        <div class="row">
          {#if unit.photo}<Photo id={unit.photo} />{/if}
          <h2 class="grow clip">{unit.name}</h2>
          <b class={['label', unit.quality]}>{qualities[unit.quality]}</b>
        </div>
        <div class="row wrap">
          <span class="places" aria-hidden="true">
            {#each unit.places as health, index (index)}<i class={health}></i>{/each}
          </span>
          {unit.state}
        </div>
        {#if unit.record.length > 0}
          <details>
            <summary class="soft">{unit.service}</summary>
            {#each unit.record as [battle, text], index (index)}<p><b>{battle}.</b> {text}</p>{/each}
          </details>
        {:else}<p class="soft">It has yet to fight.</p>{/if}
      </article>
    {/each}
  </section>
  {#if campaign.battles.length > 0}
    <section class="stack" aria-label="Battles">
      <h2 class="label">Battles</h2>
      {#each campaign.battles as battle, index (battle.mark)}
        <div class="row tile battle">
          <span class="grow clip">{index + 1}. {battle.name}</span>
          <b>{battle.won === null ? 'Drawn' : battle.won ? 'Won' : 'Lost'}</b>
          <IconButton icon="rewind" label="Take out battle {index + 1}" onclick={() => (doubted = battle)} />
        </div>
      {/each}
    </section>
  {/if}
  <details>
    <summary>Between battles</summary>
    {#each campaign.rules as rule (rule)}<p>{rule}</p>{/each}
    <p class="soft">These numbers are house rules. Each battle counts under those that it was played with.</p>
  </details>
  {#snippet footer()}<a class="button primary" href="#/quick/{id}">Fight the next battle</a>{/snippet}
</Page>

{#each doubted ? [doubted] : [] as battle (battle)}
  <Sheet title="Take out {battle.name}?" onclose={() => (doubted = undefined)}>
    <p>
      The campaign is worked out again without it. The battle itself is kept, and can be counted again from
      its result.
    </p>
    <button class="button danger" onclick={() => takeOut(battle)}>Take it out</button>
  </Sheet>
{/each}

<style>
  article {
    display: grid;
    gap: 0.3rem;
    padding: 0.7rem 0.9rem 0.4rem;
  }
  article h2 {
    font-size: 1.35rem;
  }
  .veteran {
    padding: 0.1rem 0.4rem;
    border-radius: 0.3rem;
    background: var(--brass);
    color: #20261f;
  }
  .places {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  .places:empty {
    display: none;
  }
  i {
    width: 0.75rem;
    height: 1.1rem;
    border: 1.5px solid var(--good);
    border-radius: 0.4rem 0.4rem 0.15rem 0.15rem;
    background: var(--good);
  }
  .wounded {
    border-color: var(--warn);
    background: linear-gradient(transparent 50%, var(--warn) 50%);
  }
  .dead {
    border: 1.5px dashed var(--edge);
    background: none;
  }
  details p {
    margin-bottom: 0.4rem;
  }
  .battle {
    padding-left: 0.9rem;
  }
</style>
