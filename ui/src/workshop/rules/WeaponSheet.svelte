<script lang="ts">
  import type { UnitSpec, Weapon } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import { notices } from '../../shell/notices.svelte';
  import { useCatalogue } from '../catalogue';
  import NameField from '../NameField.svelte';
  import { removeKey } from '../removal';
  import { weaponNames, type Weapons } from '../rosters/units';
  import Ticks from '../Ticks.svelte';
  import Fields from './Fields.svelte';

  interface Props {
    id: string;
    weapon: Weapon;
    weapons: Weapons;
    units: UnitSpec[];
    onclose: () => void;
  }
  const { id, weapon, weapons, units, onclose }: Props = $props();
  const { weapon_form, standard } = useCatalogue();

  function remove(): void {
    const carries = ({ figures, vehicle }: UnitSpec): boolean =>
      figures.some((it) => it.weapon === id) || !!vehicle?.weapons.includes(id);
    const user = units.find(carries) ?? Object.values(weapons).find(({ loads }) => loads.includes(id));
    if (user) return notices.show({ text: `${user.name} still uses it.`, bad: true });
    removeKey(weapons, id);
    onclose();
  }
</script>

<Sheet title={weapon.name || id} {onclose}>
  <NameField bind:value={weapon.name} />
  <Fields
    fields={weapon_form.filter(({ key }) => key !== 'name')}
    values={weapon}
    standard={standard.weapons[id]}
  />
  <details>
    <summary>Can also fire as ({weapon.loads.length})</summary>
    <Ticks
      options={weaponNames({ ...standard.weapons, ...weapons }).filter(([other]) => other !== id)}
      ticked={weapon.loads}
    />
  </details>
  {#if !standard.weapons[id]}<button class="button danger" onclick={remove}>
      <Icon name="trash" />Remove
    </button>{/if}
  {#snippet footer()}<button class="button primary" onclick={onclose}>Done</button>{/snippet}
</Sheet>
