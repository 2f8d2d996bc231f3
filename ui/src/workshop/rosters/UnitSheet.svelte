<script lang="ts">
  import type { Snippet } from 'svelte';
  import { limits, type UnitSpec } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import Select from '../../parts/Select.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import TextField from '../../parts/TextField.svelte';
  import Fields from '../form/Fields.svelte';
  import type { Place } from '../form/form.svelte';
  import Notes from '../form/Notes.svelte';
  import NameField from '../NameField.svelte';
  import { removeFrom } from '../removal';
  import PhotoPicker from './PhotoPicker.svelte';
  import UnitKit, { KIT_KEYS } from './UnitKit.svelte';
  import { colours, nthColour, type Armoury, type Ties } from './units';

  interface Props {
    place: Place;
    units: UnitSpec[];
    armoury: Armoury;
    ties?: Ties;
    start?: Snippet<[UnitSpec]>;
    onclose: () => void;
  }
  const { place, units, armoury, ties, start, onclose }: Props = $props();
  const unit = $derived(place.value as UnitSpec);
  /** Any other key gets its usual field. */
  const LAID_OUT = [...KIT_KEYS, ...'name points photo colour inside reserve cover desperate'.split(' ')];
  const others = $derived(place.children.filter(({ key }) => !LAID_OUT.includes(key)));
  const index = $derived(units.indexOf(unit));

  const points = (text: string): number | null => (text.trim() ? Number(text.replace(',', '.')) : null);

  function move(by: number): void {
    const to = index + by;
    units.splice(to, 0, ...units.splice(index, 1));
  }

  function remove(): void {
    removeFrom(units, unit, unit.name, ties?.detach);
    onclose();
  }
</script>

<Sheet title="{index + 1}. {unit.name}" {onclose}>
  <Notes {place} shown={others} />
  <div class="row name">
    <NameField
      value={unit.name}
      taken={ties
        ?.units()
        .filter((other) => other !== unit)
        .map(({ name }) => name)}
      onchange={(name) => (ties ? ties.rename(unit, name) : (unit.name = name))}
    />
    <TextField
      label="Points"
      inputmode="decimal"
      longest={String(limits.points - 1).length}
      value={String(unit.points ?? '')}
      objection={(text) =>
        /^\s*(-?\d+[.,]?\d{0,2})?\s*$/.test(text)
          ? undefined
          : 'Points are a plain number, such as 1200 or 12.5.'}
      onchange={(text) => (unit.points = points(text))}
    />
  </div>
  <PhotoPicker {unit} />
  <UnitKit {place} {units} {armoury} />
  <Fields places={others} />
  {@render start?.(unit)}
  <Select
    label="Marker"
    options={colours}
    value={unit.colour ?? nthColour(index)}
    onchange={(it) => (unit.colour = it)}
  />
  <div class="row last">
    <button class="button" disabled={index <= 0} onclick={() => move(-1)}>Move up</button>
    <button class="button" disabled={index === units.length - 1} onclick={() => move(1)}>Move down</button>
    <button class="button danger" onclick={remove}><Icon name="trash" />Remove</button>
  </div>
  {#snippet footer()}<button class="button primary" onclick={onclose}>Done</button>{/snippet}
</Sheet>

<style>
  .name > :global(:last-child) {
    flex: 0 0 5.2rem;
  }
  .last {
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  .last > * {
    flex: 1 1 auto;
    padding: 0 0.4rem;
  }
</style>
