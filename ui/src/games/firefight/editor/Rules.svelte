<!-- Every number and option of the game. -->
<script lang="ts">
  import Fields from '../../../workshop/form/Fields.svelte';
  import Fold from '../../../workshop/form/Fold.svelte';
  import type { Place } from '../../../workshop/form/form.svelte';
  import Notes from '../../../workshop/form/Notes.svelte';
  import { changesNote } from '../../../workshop/form/summaries';

  const { place }: { place: Place } = $props();
  const isFolded = (it: Place): boolean => it.isCollection || it.field.input.type === 'group';
  const loose = $derived(place.children.filter((it) => !isFolded(it)));
</script>

<div class="stack tight">
  <Notes {place} shown={place.children} />
  <Fold title="Hand and turns" note={changesNote(loose)} places={loose}><Fields places={loose} /></Fold>
  <Fields places={place.children.filter(isFolded)} />
</div>
