<script lang="ts">
  import { call } from '../api/client';
  import type { Briefing, Source, Squads } from '../api/wire';
  import { qualities } from '../firefight/words';
  import Choice from '../parts/Choice.svelte';
  import Icon from '../parts/Icon.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import Stepper from '../parts/Stepper.svelte';
  import Toggle from '../parts/Toggle.svelte';
  import PrintButton from '../print/PrintButton.svelte';
  import { latest } from '../shell/latest.svelte';
  import { messageOf } from '../shell/notices.svelte';
  import Page from '../shell/Page.svelte';
  import BuildingsToAdd from './BuildingsToAdd.svelte';
  import { Changes } from './changes.svelte';
  import HowToPlay from './HowToPlay.svelte';

  interface Side {
    name: string;
    squads: Squads;
    /** A saved force, in place of the squads. */
    roster: number | null;
  }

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
    quick: sides.map(({ name, squads, roster }) => ({
      name,
      force: roster === null ? { squads: { ...squads } } : { roster },
    })),
  });
  const changes = new Changes();
  const briefing = latest<Briefing>(() => changes.briefing(source));
  const saved = latest(() => call('rosters', { type: 'rosters' }));

  function newSide(index: number): Side {
    return { name: NAMES[index] ?? '', squads: { ...USUAL }, roster: null };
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
              onclick={() => sides.splice(index, 1)}
            />{/if}
        </div>
        {#if saved.value?.rosters.length}
          <select aria-label="Force" bind:value={side.roster}>
            <option value={null}>Squads alike</option>
            {#each saved.value.rosters as { id, name, units } (id)}<option value={id}>
                {name} ({units} units)
              </option>{/each}
          </select>
        {/if}
        {#if side.roster === null}
          {const squads = $derived(side.squads)}
          <Stepper
            label="Squads"
            least={1}
            value={squads.squads}
            onchange={(count) => (squads.squads = count)}
          />
          <Stepper
            label="Figures in each"
            least={1}
            value={squads.figures}
            onchange={(count) => (squads.figures = count)}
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
          <Stepper
            label="Tanks"
            least={0}
            value={squads.tanks}
            onchange={(count) => (squads.tanks = count)}
          />
          <Stepper
            label="Carriers"
            least={0}
            value={squads.carriers}
            onchange={(count) => (squads.carriers = count)}
          />
        {/if}
      </section>
    {/each}
  </div>
  {#if sides.length < NAMES.length}
    <button class="button" onclick={() => sides.push(newSide(sides.length))}>
      <Icon name="plus" />Add a side
    </button>
  {/if}
  {#if briefing.value}
    <div class="columns">
      <HowToPlay choices={briefing.value.choices} {source} {changes} /><BuildingsToAdd
        village={briefing.value.village}
        {source}
        {changes}
      />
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
