<!-- What a file seems to hold, to be corrected before anything is stored. -->
<script lang="ts" module>
  import type { FileBody, Reading } from '../../api/wire';

  export interface Previewed {
    file: FileBody;
    reading: Reading;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../../api/client';
  import type { ReadUnit } from '../../api/wire';
  import { qualities } from '../../games/firefight/words';
  import Icon from '../../parts/Icon.svelte';
  import { count } from '../../parts/names';
  import Select from '../../parts/Select.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import Page from '../../shell/Page.svelte';
  import { go } from '../../shell/route.svelte';
  import { useCatalogue } from '../catalogue';
  import NameField from '../NameField.svelte';
  import { armoury, vehicleKinds, weaponNames } from './units';

  const { previewed, oncancel }: { previewed: Previewed; oncancel: () => void } = $props();
  const { file, reading } = untrack(() => previewed);
  const choices: [string, string][] = [
    ...weaponNames(armoury({}, useCatalogue()).offered),
    ['', 'Leave it out'],
  ];
  let name = $state(reading.name);
  const units = $state([...reading.units, ...reading.left_out].sort((a, b) => a.entry - b.entry));
  const weapons = $state(reading.unknown_weapons);
  const chosen = $derived(units.filter(({ figures }) => figures > 0).length);
  let storing = $state(false);

  function detail({ vehicle, quality, points, weapons }: ReadUnit): string {
    const kind = vehicle ? vehicleKinds[vehicle] : qualities[quality];
    return [kind, points !== null && count(points, 'pt'), weapons].filter(Boolean).join(' · ');
  }

  async function store(): Promise<void> {
    storing = true;
    const corrections = {
      counts: units.map(({ entry, figures }) => ({ entry, figures })),
      weapons: Object.fromEntries(weapons.map(({ name, weapon }) => [name, weapon])),
    };
    const stored = await attempt(call('roster', { type: 'import_roster', file, name, corrections }));
    if (stored) go(`rosters/${stored.summary.id}`);
    else storing = false;
  }
</script>

<Page title="Check the import" back={oncancel} narrow>
  <NameField label="Name of the roster" value={name} onchange={(it) => (name = it)} />
  <p class="soft">
    Read as {reading.format}{reading.points === null ? '' : `, ${count(reading.points, 'point')}`}. Nothing is
    stored yet.
  </p>
  {#each reading.notes as note, index (index)}<p class="doubt row"><Icon name="warning" />{note}</p>{/each}
  {#if weapons.length > 0}
    <section class="panel stack" aria-labelledby="weapons">
      <h2 id="weapons" class="label">Weapons that are new to Adjutant</h2>
      <p class="soft">Say what each counts as. Your choices are remembered for the next import.</p>
      {#each weapons as unknown (unknown.name)}
        <div class="row weapon">
          <span class="grow">
            <b>{unknown.name}</b>
            {#if unknown.remembered}<span class="soft">as before</span>{/if}
          </span>
          <Select
            label="{unknown.name} counts as"
            bare
            options={choices}
            value={unknown.weapon ?? ''}
            onchange={(id) => (unknown.weapon = id || null)}
          />
        </div>
      {/each}
    </section>
  {/if}
  <section class="panel" aria-labelledby="units">
    <h2 id="units" class="label">Figures in each unit</h2>
    <ul>
      {#each units as unit (unit.entry)}
        <li class={{ out: unit.figures === 0 }}>
          <Stepper
            label={unit.name}
            hint={unit.figures === 0 ? 'Left out' : detail(unit)}
            least={0}
            value={unit.figures}
            onchange={(figures) => (unit.figures = figures)}
          />
          {#each unit.doubts as doubt, index (index)}<p class="doubt row">
              <Icon name="warning" />{doubt}
            </p>{/each}
        </li>
      {/each}
    </ul>
  </section>
  {#snippet footer()}
    <button class="button primary" disabled={storing} onclick={store}>Import {count(chosen, 'unit')}</button>
  {/snippet}
</Page>

<style>
  section {
    --gap: 0.35rem;
    padding-inline: 0.7rem;
  }
  li {
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
  }
  li:first-child {
    border: 0;
  }
  .out :global(label) {
    text-decoration: line-through;
  }
  .weapon {
    line-height: 1.15;
  }
  .weapon > :global(.field) {
    flex: 0 0 min(14rem, 55%);
  }
  .doubt {
    --icon: 1.1rem;
    margin-top: 0.2rem;
    padding: 0.25rem 0.5rem;
    border-radius: 0.4rem;
    background: var(--warn-ground);
    color: var(--warn);
    font-size: 0.88rem;
    font-weight: 600;
  }
</style>
