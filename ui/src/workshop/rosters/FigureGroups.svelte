<script lang="ts">
  import type { UnitSpec } from '../../api/wire';
  import Figure from '../../games/firefight/forces/Figure.svelte';
  import Icon from '../../parts/Icon.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import { count } from '../../parts/names';
  import Select from '../../parts/Select.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { useCatalogue } from '../catalogue';
  import { removeFrom } from '../removal';
  import { size, take, weaponNames, type Armoury } from './units';

  const { unit, armoury }: { unit: UnitSpec; armoury: Armoury } = $props();
  const catalogue = useCatalogue();
  const room = $derived(catalogue.most_figures - size(unit));
</script>

{#each unit.figures as group, index (group)}
  <div class="group" role="group" aria-label="Figures {index + 1}">
    <div class="row">
      <Figure icon={armoury.offered[group.weapon]?.icon} leader={group.leader} />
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
      <Stepper label="Figures" bare least={1} most={group.count + room} bind:value={group.count} />
      <Toggle label="Leader" bind:on={group.leader} />
      <Toggle label="Sapper" bind:on={group.sapper} />
    </div>
  </div>
{/each}
<button
  class="button"
  disabled={room < 1}
  onclick={() => unit.figures.push({ count: 1, weapon: 'rifle', leader: false, sapper: false })}
>
  <Icon name="plus" />Add other figures
</button>

<style>
  .group {
    --figure: 1.6rem;
    padding: 0.35rem 0 0.3rem 0.4rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .roles {
    --box: 1.35rem;
    gap: 0;
    justify-content: space-between;
    margin: 0.3rem 0 0 -0.4rem;
    font-size: 0.9rem;
  }
  .roles > :global(button) {
    gap: 0.25rem;
  }
</style>
