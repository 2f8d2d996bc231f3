<script lang="ts">
  import type { UnitSpec, Weapon } from '../../api/wire';
  import Figure from '../../games/firefight/forces/Figure.svelte';
  import Icon from '../../parts/Icon.svelte';
  import { count, uniqueId, unusedName } from '../../parts/names';
  import { signed } from '../../parts/numbers';
  import { copyOf, useCatalogue } from '../catalogue';
  import Entry from '../Entry.svelte';
  import type { Weapons } from '../rosters/units';
  import Section from '../Section.svelte';
  import WeaponSheet from './WeaponSheet.svelte';

  interface Props {
    title?: string;
    weapons: Weapons;
    /** Those that may carry them. */
    units?: UnitSpec[];
  }
  const { title = 'Weapons', weapons, units = [] }: Props = $props();
  const catalogue = useCatalogue();
  let open = $state<string>();
  const isChanged = ([id, weapon]: [string, Weapon]): boolean =>
    JSON.stringify(weapon) !== JSON.stringify(catalogue.standard.weapons[id]);
  const own = $derived(Object.entries(weapons).filter(isChanged).length);

  function detail({ dice, modifier, penetration, range }: Weapon): string {
    const facts = [
      modifier && signed(modifier),
      penetration && `penetration ${penetration}`,
      range && count(range, 'step'),
    ];
    return [count(dice, 'die', 'dice'), ...facts].filter(Boolean).join(', ');
  }

  function add(): void {
    const known = { ...catalogue.other_weapons, ...weapons };
    const names = Object.values(known).map(({ name }) => name);
    const id = uniqueId('weapon');
    weapons[id] = { ...copyOf(catalogue.new_weapon), name: unusedName('New weapon', names) };
    open = id;
  }
</script>

<Section {title} note={own > 0 ? `${own} new or changed` : undefined}>
  <ul>
    {#each Object.entries(weapons) as [id, weapon] (id)}
      <Entry name={weapon.name || id} detail={detail(weapon)} onclick={() => (open = id)}>
        {#snippet emblem()}<Figure icon={weapon.icon} />{/snippet}
      </Entry>
    {/each}
  </ul>
  <button class="button" onclick={add}><Icon name="plus" />Add a weapon</button>
</Section>

{#each Object.entries(weapons).filter(([id]) => id === open) as [id, weapon] (id)}
  <WeaponSheet {id} {weapon} {weapons} {units} onclose={() => (open = undefined)} />
{/each}
