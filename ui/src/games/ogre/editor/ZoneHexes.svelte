<script lang="ts">
  import type { OgreScenario } from '../../../api/wire';
  import type { Place } from '../../../workshop/form/form.svelte';
  import Usual from '../../../workshop/form/Usual.svelte';
  import Section from '../../../workshop/Section.svelte';
  import HexPicker from './HexPicker.svelte';

  const { place }: { place: Place } = $props();
  const picked = $derived(place.value as string[]);
  const pick = (hex: string): unknown =>
    place.change(picked.includes(hex) ? picked.filter((it) => it !== hex) : [...picked, hex]);
</script>

<Usual {place} />
<Section title="Pick them on the map" plain>
  <HexPicker board={(place.form.source.file as OgreScenario).board} {picked} onpick={pick} />
</Section>
