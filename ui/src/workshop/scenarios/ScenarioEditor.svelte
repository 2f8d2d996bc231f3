<!-- Any game's scenario: the form that its schema gives, with the game's own parts. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { go } from '../../shell/route.svelte';
  import { Autosave, written } from '../autosave.svelte';
  import Editor from '../Editor.svelte';
  import Chapters from '../form/Chapters.svelte';
  import { Form } from '../form/form.svelte';
  import Warnings from '../form/Warnings.svelte';
  import { keepers } from '../keepers';
  import PlaytestButton from '../playtest/PlaytestButton.svelte';
  import { provideScenario, type Opened } from './context';
  import Sides from './Sides.svelte';
  import Variant from './Variant.svelte';

  const props: Opened = $props();
  const { stored, blank, partsFor } = untrack(() => props);
  const autosave = new Autosave(keepers.scenarios, stored);
  const parts = partsFor(provideScenario({ draft: autosave.draft, ask: (it) => autosave.ask(it), partsFor }));
  const standard = $derived(parts.standard?.(blank.standard) ?? blank.standard);
  const field = structuredClone(blank.form);
  const name = field.input.type === 'group' && field.input.fields.find(({ key }) => key === 'name');
  if (name) name.label = 'Name of the scenario';
  const form = new Form({
    field,
    file: autosave.draft,
    parts: { ...parts, views: { sides: Sides, 'variants.*.changes': Variant, ...parts.views } },
    get standard() {
      return standard;
    },
    get vocabulary() {
      return autosave.reply.vocabulary;
    },
    get warnings() {
      return autosave.reply.warnings;
    },
  });
</script>

<Editor {autosave}>
  <Chapters place={form.root} chapters={form.source.parts.chapters} />
  {#if parts.hasBots}<PlaytestButton draft={autosave.draft} faults={autosave.reply.faults} />{/if}
  {#snippet warnings()}<Warnings {form} />{/snippet}
  {#snippet footer()}
    <button
      class="button primary"
      disabled={autosave.reply.faults.length > 0 || !!autosave.problem}
      onclick={() => written().then(() => go(`own/${autosave.id}`))}
    >
      Play it
    </button>
  {/snippet}
</Editor>
