<script lang="ts">
  import { call, type ReplyOf } from '../../api/client';
  import { saveText } from '../../api/files';
  import type { CampaignBattle, Request } from '../../api/wire';
  import { qualities } from '../../games/firefight/words';
  import IconButton from '../../parts/IconButton.svelte';
  import Photo from '../../parts/Photo.svelte';
  import { present } from '../../parts/present';
  import Sheet from '../../parts/Sheet.svelte';
  import TextForm from '../../parts/TextForm.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import Page from '../../shell/Page.svelte';

  const { stored }: { stored: ReplyOf<'campaign'> } = $props();
  let { id, name, campaign } = $derived(stored);
  let doubted = $state.raw<CampaignBattle>();
  let renaming = $state(false);
  const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

  const title = ({ name, enemy }: CampaignBattle): string => (enemy ? `${name} against ${enemy}` : name);
  const date = ({ at }: CampaignBattle): string => (at === null ? '' : day.format(at));
  const result = ({ rest, won }: CampaignBattle): string =>
    rest ? '' : won === null ? 'Drawn' : won ? 'Won' : 'Lost';

  async function change(request: Request): Promise<void> {
    const changed = await attempt(call('campaign', request));
    if (changed) [name, campaign, doubted, renaming] = [changed.name, changed.campaign, undefined, false];
  }
</script>

<Page title={name} back="campaigns" narrow>
  {#snippet actions()}
    <IconButton icon="pencil" label="Rename" onclick={() => (renaming = true)} />
    <IconButton
      icon="export"
      label="Export as a file"
      onclick={() => attempt(saveText({ type: 'export_campaign', campaign: id }))}
    />
  {/snippet}
  {#if !campaign.can_fight}
    <p class="panel" role="status">
      <b>Nobody is fit to fight.</b> Rest, and the wounded may return and replacements come.
    </p>
  {/if}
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
        {#each unit.people as [how, who] (how)}<p class="people"><b>{how}:</b> {who}</p>{/each}
        {#if unit.record.length > 0}
          <details>
            <summary class="soft">{unit.service}</summary>
            {#each unit.record as [, text], index (index)}
              {const battle = $derived(present(campaign.battles[present(unit.record_battles[index])]))}
              <p><b>{[title(battle), date(battle)].filter(Boolean).join(', ')}.</b> {text}</p>
            {/each}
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
          <p class="grow">{index + 1}. {title(battle)} <span class="soft">{date(battle)}</span></p>
          <b>{result(battle)}</b>
          <IconButton
            icon="rewind"
            label="Take out {battle.rest ? 'rest' : 'battle'} {index + 1}"
            onclick={() => (doubted = battle)}
          />
        </div>
      {/each}
    </section>
  {/if}
  <details>
    <summary>Between battles</summary>
    {#each campaign.rules as rule (rule)}<p>{rule}</p>{/each}
    <p class="soft">These numbers are house rules. Each battle counts under those that it was played with.</p>
  </details>
  {#snippet footer()}
    <div class="row wrap ways">
      {#if campaign.can_rest}
        <button
          class={['button', { primary: !campaign.can_fight }]}
          onclick={() => change({ type: 'rest_campaign', campaign: id })}
        >
          Rest
        </button>
      {/if}
      {#if campaign.can_fight}
        <a class="button" href="#/patrol/{id}">Tonight’s patrol</a>
        <a class="button primary" href="#/quick/{id}">Fight the next battle</a>
      {/if}
    </div>
  {/snippet}
</Page>

{#if renaming}
  <Sheet title="Rename the campaign" onclose={() => (renaming = false)}>
    <TextForm
      label="Name"
      value={name}
      action="Save"
      onsubmit={(name) => change({ type: 'rename_campaign', campaign: id, name })}
    />
  </Sheet>
{/if}

{#each doubted ? [doubted] : [] as battle (battle)}
  <Sheet title="Take out {title(battle)}?" onclose={() => (doubted = undefined)}>
    <p>
      The campaign is worked out again without it.
      {#if !battle.rest}The battle itself is kept, and can be counted again from its result.{/if}
    </p>
    <button
      class="button danger"
      onclick={() => change({ type: 'take_battle_out', campaign: id, mark: battle.mark })}
    >
      Take it out
    </button>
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
  .people {
    overflow-wrap: anywhere;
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
    padding: 0.2rem 0 0.2rem 0.9rem;
    overflow-wrap: anywhere;
  }
  .battle span {
    display: block;
  }
  .ways {
    align-items: stretch;
  }
  .ways > * {
    flex: 1;
  }
  .ways > .primary {
    flex-basis: 100%;
    min-height: 3.3rem;
  }
</style>
