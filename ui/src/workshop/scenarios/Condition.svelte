<!-- When an event happens: in a round, or by a formula. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Trigger } from '../../api/wire';
  import Stepper from '../../parts/Stepper.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { useDraft } from './draft.svelte';
  import FormulaField from './FormulaField.svelte';

  const { event }: { event: Trigger } = $props();
  const draft = useDraft();
  const place = (): number => draft.file.events.indexOf(event);
  /** It has none while its formula is shown, even if that is only a round. */
  let round = $state(untrack(() => draft.formulas.rounds[event.when]));

  async function time(to?: number): Promise<void> {
    round = to;
    const isDone = await draft.edit(() => ({ type: 'time_event', event: place(), round: to ?? null }));
    if (!isDone || to === undefined) round = draft.formulas.rounds[event.when];
  }
</script>

{#if round === undefined}
  <FormulaField
    label="As soon as"
    bind:value={event.when}
    onword={(word) => draft.edit(() => ({ type: 'extend_condition', event: place(), word }))}
  />
{:else}
  <Stepper label="In round" least={1} value={round} onchange={time} />
{/if}
<Toggle
  label="On a condition"
  on={round === undefined}
  onchange={(on) => (on ? (round = undefined) : time())}
/>
