<!-- A unit that events can bring on any number of times. Where it appears is theirs to say. -->
<script lang="ts">
  import type { UnitSpec } from '../../../api/wire';
  import { useCatalogue } from '../../../workshop/catalogue';
  import Fields from '../../../workshop/form/Fields.svelte';
  import type { Place } from '../../../workshop/form/form.svelte';
  import Notes from '../../../workshop/form/Notes.svelte';
  import PhotoPicker from '../../../workshop/rosters/PhotoPicker.svelte';
  import UnitKit, { KIT_KEYS } from '../../../workshop/rosters/UnitKit.svelte';
  import { armoury } from '../../../workshop/rosters/units';
  import { useScenario } from '../../../workshop/scenarios/context';

  const { place }: { place: Place } = $props();
  const catalogue = useCatalogue();
  const { draft } = useScenario();
  const LEFT_OUT = [...KIT_KEYS, 'name', 'inside', 'reserve', 'photo'];
  const others = $derived(place.children.filter((it) => !LEFT_OUT.includes(it.key)));
  const name = $derived(place.children.filter(({ key }) => key === 'name'));
</script>

<div class="stack">
  <Notes {place} shown={[...name, ...others]} />
  <Fields places={name} />
  <PhotoPicker unit={place.value as UnitSpec} />
  <UnitKit {place} units={[]} armoury={armoury(draft.weapons, catalogue)} />
  <Fields places={others} />
</div>
