<script lang="ts">
  import { call } from '../../../api/client';
  import type { Briefing, Force, Source, Squads } from '../../../api/wire';
  import { qualities } from '../words';
  import Choice from '../../../parts/Choice.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import PrintButton from '../../../print/PrintButton.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { messageOf } from '../../../shell/notices.svelte';
  import Page from '../../../shell/Page.svelte';
  import { present } from '../../../parts/present';
  import { preferences } from '../../../shell/preferences.svelte';
  import QuickMap from '../plan/QuickMap.svelte';
  import BuildingsToAdd from './BuildingsToAdd.svelte';
  import { Changes } from './changes.svelte';
  import { forceGroups } from './forces';
  import ForceSelect from './ForceSelect.svelte';
  import HowToPlay from './HowToPlay.svelte';
  import SideUnits from './SideUnits.svelte';

  interface Side {
    name: string;
    squads: Squads;
    /** A roster, a campaign or a ready force, in place of the squads. */
    force?: Force;
  }

  /** The first side is this campaign's. */
  const { campaign }: { campaign?: number } = $props();
  const NAMES = ['Blue', 'Red', 'Green', 'Amber', 'Purple', 'Teal', 'Grey', 'Pink'];
  const USUAL: Squads = {
    squads: 10,
    figures: 8,
    quality: 'regular',
    machine_gun: true,
    tanks: 0,
    carriers: 0,
  };
  const sides: Side[] = $state([0, 1].map((index) => newSide(index)));
  const source: Source = $derived({
    quick: sides.map(({ name, squads, force }) => ({ name, force: force ?? { squads: { ...squads } } })),
  });
  const changes = new Changes();
  const briefing = latest<Briefing>(() => changes.briefing(source));
  const groups = latest(forceGroups);

  latest(async () => {
    if (!campaign) return;
    const { campaigns } = await call('campaigns', { type: 'campaigns' });
    const { name, units } = campaigns.find(({ id }) => id === campaign) ?? {};
    if (name && units) [present(sides[0]).name, present(sides[1]).squads.squads] = [name, units];
  });

  function newSide(index: number): Side {
    return {
      name: NAMES[index] ?? '',
      squads: { ...USUAL },
      force: index === 0 && campaign ? { campaign } : undefined,
    };
  }

  function add(): void {
    const name = NAMES.slice(sides.length)
      .concat(NAMES)
      .find((it) => !sides.some(({ name }) => name === it));
    sides.push({ ...newSide(sides.length), name: name ?? '' });
  }

  function remove(side: number): void {
    sides.splice(side, 1);
    changes.solo.splice(side, 1);
  }
</script>

<Page title="Quick battle">
  <div class="columns">
    {#each sides as side, index (side)}
      <section
        class="panel stack side"
        aria-label="Side {index + 1}"
        data-colour={NAMES[index]?.toLowerCase()}
      >
        <div class="row">
          <input class="display" aria-label="Name of side {index + 1}" bind:value={side.name} />
          {#if index > 1}<IconButton
              icon="trash"
              label="Remove {side.name}"
              onclick={() => remove(index)}
            />{/if}
        </div>
        <ForceSelect bind:force={side.force} groups={groups.value ?? []} none="Squads alike" />
        {#if side.force}
          {#if briefing.value && !briefing.error}<SideUnits briefing={briefing.value} side={index} />{/if}
        {:else}
          {const squads = $derived(side.squads)}
          <Stepper label="Squads" least={1} value={squads.squads} onchange={(it) => (squads.squads = it)} />
          <Stepper
            label="Figures in each"
            least={1}
            value={squads.figures}
            onchange={(it) => (squads.figures = it)}
          />
          <Choice
            label="Quality"
            bare
            options={qualities}
            value={squads.quality}
            onchange={(it) => (squads.quality = it)}
          />
          <Toggle
            label="A machine gun in each"
            on={squads.machine_gun}
            onchange={(on) => (squads.machine_gun = on)}
          />
          <Stepper label="Tanks" least={0} value={squads.tanks} onchange={(it) => (squads.tanks = it)} />
          <Stepper
            label="Carriers"
            least={0}
            value={squads.carriers}
            onchange={(it) => (squads.carriers = it)}
          />
        {/if}
      </section>
    {/each}
  </div>
  {#if sides.length < NAMES.length}
    <button class="button" onclick={add}>
      <Icon name="plus" />Add a side
    </button>
  {/if}
  {#if briefing.value}
    <div class="columns">
      <HowToPlay briefing={briefing.value} {source} {changes} />
      <div class="stack">
        {#if preferences.map}<QuickMap briefing={briefing.value} {source} {changes} />{/if}
        <BuildingsToAdd village={briefing.value.village} {source} {changes} />
      </div>
    </div>
  {/if}
  {#snippet actions()}<PrintButton subject={{ scenario: changes.scenario(source) }} />{/snippet}
  {#snippet footer()}
    {#if briefing.error}
      <p role="alert">{messageOf(briefing.error)}</p>
    {:else}
      <button class="button primary" onclick={() => changes.start(source)}>Start the battle</button>
    {/if}
  {/snippet}
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.75rem;
  }
  .side {
    gap: 0.4rem;
    padding-inline: 12px;
    border-top: 4px solid var(--colour);
  }
  input {
    color: var(--colour);
    font-size: 1.4rem;
  }
  p {
    align-self: center;
    color: var(--danger);
    font-weight: 600;
  }
</style>
