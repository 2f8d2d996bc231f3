<script lang="ts">
  import { limits, type FigureSpec, type UnitSpec } from '../../api/wire';
  import Figure from '../../games/firefight/forces/Figure.svelte';
  import Icon from '../../parts/Icon.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import { count } from '../../parts/names';
  import { present } from '../../parts/present';
  import Select from '../../parts/Select.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import TextField from '../../parts/TextField.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { useCatalogue } from '../catalogue';
  import { removeFrom } from '../removal';
  import { singleOut, suggestNames } from './naming';
  import { size, take, weaponNames, type Armoury } from './units';

  const {
    unit,
    units = [unit],
    armoury,
  }: { unit: UnitSpec; units?: UnitSpec[]; armoury: Armoury } = $props();
  const catalogue = useCatalogue();
  const room = $derived(catalogue.most_figures - size(unit));
  let asked = $state(false);
  const naming = $derived(asked || unit.figures.some(({ name, role, medic }) => name ?? role ?? medic));

  function describe(group: FigureSpec, key: 'name' | 'role', typed: string): void {
    const text = typed.trim().replaceAll('\t', ' ');
    asked = true;
    if (key === 'name' && text) singleOut(unit, group);
    group[key] = text || undefined;
  }
</script>

{#each unit.figures as group, index (group)}
  <div class="group" role="group" aria-label="Figures {index + 1}">
    <div class="row">
      <Figure icon={armoury.offered[group.weapon]?.icon} leader={group.leader} medic={group.medic} />
      <Select
        label="Weapon"
        bare
        options={weaponNames(armoury.offered)}
        value={group.weapon}
        onchange={(id) => (group.weapon = take(id, armoury, catalogue))}
      />
      <IconButton
        icon="trash"
        label="Remove these figures"
        disabled={unit.figures.length === 1}
        onclick={() => removeFrom(unit.figures, group, count(group.count, 'figure'))}
      />
    </div>
    <div class="row wrap roles">
      {#if !group.name}
        <Stepper label="Figures" bare least={1} most={group.count + room} bind:value={group.count} />
      {/if}
      <Toggle label="Leader" bind:on={group.leader} />
      <Toggle label="Sapper" bind:on={group.sapper} />
      {#if naming}
        <Toggle label="Medic" on={group.medic ?? false} onchange={(on) => (group.medic = on || undefined)} />
      {/if}
    </div>
    {#if naming}
      <div class="row who">
        <TextField
          label={group.count > 1 ? 'Name one of them' : 'Called'}
          longest={limits.name}
          value={group.name ?? ''}
          onchange={(text) => describe(group, 'name', text)}
        />
        <TextField
          label="Role"
          longest={limits.name}
          value={group.role ?? ''}
          onchange={(text) => describe(group, 'role', text)}
        />
      </div>
    {/if}
  </div>
{/each}
<button
  class="button"
  disabled={room < 1}
  onclick={() => unit.figures.push({ count: 1, weapon: 'rifle', leader: false, sapper: false })}
>
  <Icon name="plus" />Add other figures
</button>
{#if !naming}
  <button class="button" onclick={() => (asked = true)}>Names, roles and medics</button>
{:else if unit.figures.some(({ name }) => !name)}
  <Select
    label="Suggest names"
    bare
    options={catalogue.name_lists.map(({ setting }, index) => [index, setting] as const)}
    onchange={(index) => suggestNames(unit, units, present(catalogue.name_lists[index]))}
  />
{/if}

<style>
  .group {
    --figure: 1.6rem;
    padding: 0.35rem 0 0.3rem 0.4rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .who {
    padding: 0 0.4rem 0.1rem 0;
  }
  .who > :global(*) {
    flex: 1;
    min-width: 0;
  }
  .roles {
    --box: 1.35rem;
    gap: 0;
    justify-content: space-between;
    margin: 0.3rem 0 0 -0.4rem;
    font-size: 0.9rem;
  }
  .roles > :global(:is(button:first-child, button:nth-child(4))) {
    margin-left: 0.4rem;
  }
  .roles > :global(button) {
    gap: 0.25rem;
  }
</style>
