<!-- Every number and option of the game. -->
<script lang="ts">
  import { useCatalogue } from '../catalogue';
  import Section from '../Section.svelte';
  import Fields from './Fields.svelte';
  import { changes, changesNote, type Values } from './values';

  const { rules }: { rules: Values } = $props();
  const { rules_form, standard } = useCatalogue();
  const groups = rules_form.filter(({ input }) => input.type === 'group');
  const loose = rules_form.filter((field) => !groups.includes(field));
</script>

<Section title="Hand and turns" note={changesNote(changes(loose, rules, standard.rules))}>
  <Fields fields={loose} values={rules} standard={standard.rules} />
</Section>
<Fields fields={groups} values={rules} standard={standard.rules} />
