<!-- Tonight's patrol. It shows only the briefing that any seat may read, so the enemy stays unknown. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../../../api/client';
  import { saveText } from '../../../api/files';
  import Icon from '../../../parts/Icon.svelte';
  import type { IconName } from '../../../parts/icons';
  import { present } from '../../../parts/present';
  import PrintButton from '../../../print/PrintButton.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { attempt, messageOf, notices } from '../../../shell/notices.svelte';
  import Page from '../../../shell/Page.svelte';
  import { go, readdress } from '../../../shell/route.svelte';
  import BriefingForces from '../BriefingForces.svelte';
  import BriefingStory from '../BriefingStory.svelte';
  import BriefingTable from '../BriefingTable.svelte';
  import BuildingsToAdd from '../setup/BuildingsToAdd.svelte';
  import HowToPlay from '../setup/HowToPlay.svelte';
  import { Maker, PatrolChanges, type Made } from './patrol.svelte';
  import { anySeed, keep, nameOf, orderOf, recallWishes, type Offers } from './wishes';
  import WishesSheet from './WishesSheet.svelte';

  const { offers, campaign }: { offers: Offers; campaign?: number } = $props();
  let wishes = $state.raw(untrack(() => recallWishes(offers, campaign)));
  let changing = $state(false);
  const [maker, changes] = [new Maker(), new PatrolChanges()];
  changes.ruleSet = untrack(() => offers.ruleSet);
  // The campaign is remembered from here on, and a reload must not undo another choice.
  readdress('patrol');

  $effect(() => {
    keep(wishes);
    void maker.make({ ...orderOf(wishes), rule_set: changes.ruleSet });
    return () => maker.stop();
  });

  const briefed = latest(async () => {
    const { made } = maker;
    return made && { made, briefing: await changes.briefing(made.source) };
  });
  const shown = $derived(briefed.value);
  const error = $derived(maker.error ?? briefed.error);
  const isReady = $derived(shown && shown.made === maker.made && maker.progress === undefined);
  const mission = $derived(offers.missions.find(([id]) => id === shown?.made.mission)?.[1]);

  async function stored(made: Made): Promise<number> {
    made.kept ??= present((await call('scenario', { type: 'import_scenario', ...made.source })).id);
    return made.kept;
  }

  async function store(made: Made): Promise<void> {
    await stored(made);
    notices.show({ text: 'It is kept in Your scenarios.', bad: false });
  }

  const edit = async (made: Made): Promise<void> => go(`scenarios/${await stored(made)}`);
  const share = async (made: Made): Promise<boolean> =>
    saveText({ type: 'export_scenario', scenario: await stored(made) });

  const uses: [string, IconName, (made: Made) => Promise<unknown>][] = [
    ['Keep', 'folder', store],
    ['Edit', 'pencil', edit],
    ['Share', 'export', share],
  ];

  async function start({ source }: Made): Promise<void> {
    if (await changes.start(source)) keep({ ...wishes, seed: undefined, mission: undefined });
  }
</script>

<Page
  title={shown?.briefing.name ?? 'Tonight’s patrol'}
  status={mission && `Tonight’s patrol: ${mission}`}
  back={campaign ? `campaigns/${campaign}` : 'home'}
>
  <button class="button wishes" onclick={() => (changing = true)}>
    <Icon name="sliders" />
    <span class="grow clip">
      {nameOf(wishes.force, offers) ?? 'A ready platoon'}, {wishes.table.width} by {wishes.table.depth}
    </span>
    <b>Change</b>
  </button>
  {#if error}
    <p class="panel" role="alert">{messageOf(error)}</p>
  {:else if shown}
    {const { briefing, made } = $derived(shown)}
    <div class={['columns', { stale: maker.progress === 0 }]}>
      <div class="stack">
        <BriefingStory {briefing} />
        <BriefingTable {briefing} />
      </div>
      <div class="stack">
        <BriefingForces {briefing} />
        <HowToPlay {briefing} source={made.source} {changes} />
        <BuildingsToAdd village={briefing.village} source={made.source} {changes} />
        <div class="row">
          {#each uses as [label, icon, use] (label)}
            <button class="button grow" disabled={!isReady} onclick={() => attempt(use(made))}>
              <Icon name={icon} />{label}
            </button>
          {/each}
        </div>
        <p class="soft">The editor and the file show what the enemy has.</p>
      </div>
    </div>
  {/if}
  {#snippet actions()}
    {#if shown && isReady}<PrintButton subject={{ scenario: changes.scenario(shown.made.source) }} />{/if}
  {/snippet}
  {#snippet footer()}
    <div class="row ways">
      <button class="button" onclick={() => (wishes = { ...wishes, seed: anySeed() })}>
        <Icon name="dice" />Another
      </button>
      {#if shown && isReady}
        <button class="button primary grow" onclick={() => start(shown.made)}>Start the battle</button>
      {:else if !error}
        <label class="grow soft">
          Matching the enemy to your force
          <progress value={maker.progress ?? 1}></progress>
        </label>
      {/if}
    </div>
  {/snippet}
</Page>

{#if changing}
  <WishesSheet
    {wishes}
    {offers}
    onchange={(changed) => ([wishes, changing] = [changed, false])}
    onclose={() => (changing = false)}
  />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    align-items: start;
    transition: opacity 0.15s;
  }
  @media (min-width: 800px) {
    .columns {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
  .stale {
    opacity: 0.45;
  }
  .wishes {
    text-align: left;
  }
  .wishes span {
    font-weight: 400;
  }
  [role='alert'] {
    color: var(--danger);
    font-weight: 600;
  }
  .ways {
    align-items: stretch;
  }
  label {
    align-self: center;
    text-align: center;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
</style>
