<script lang="ts">
  import { print } from '../api/files';
  import type { Printout, Subject } from '../api/wire';
  import Choice from '../parts/Choice.svelte';
  import Icon from '../parts/Icon.svelte';
  import Toggle from '../parts/Toggle.svelte';
  import { attempt } from '../shell/notices.svelte';
  import { prefer, preferences } from '../shell/preferences.svelte';
  import { present } from '../parts/present';

  type Labels = Partial<Record<Printout, string>>;
  interface Props {
    subject: Subject;
    offered?: Printout[];
    /** A game's own words for them. */
    labels?: Labels;
  }
  const usual: Labels = {
    cards: 'Cards: who acts, and special commands',
    units: 'Unit cards, with casualty boxes',
    buildings: 'Building labels and footprints',
    ruler: 'A range ruler',
    reference: 'The rules on one page',
  };
  const { subject, labels = usual, offered = Object.keys(labels) as Printout[] }: Props = $props();
  const unwanted: Partial<Record<Printout, boolean>> = $state({});
  const wanted = $derived(offered.filter((printout) => !unwanted[printout]));
  let printing = $state(false);

  async function make(): Promise<void> {
    printing = true;
    await attempt(print(subject, wanted, preferences.paper));
    printing = false;
  }
</script>

<div>
  {#each offered as printout (printout)}
    <Toggle
      label={present(labels[printout])}
      on={!unwanted[printout]}
      onchange={(on) => (unwanted[printout] = !on)}
    />
  {/each}
</div>
<Choice
  label="Paper"
  options={{ a4: 'A4', letter: 'Letter' }}
  value={preferences.paper}
  onchange={(paper) => prefer({ paper })}
/>
<button class="button primary" disabled={printing || wanted.length === 0} onclick={make}>
  <Icon name="print" />Make the PDF
</button>
