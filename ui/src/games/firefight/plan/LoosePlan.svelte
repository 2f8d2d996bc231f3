<!-- The plan editor on a copy of a plan that is in no draft, with an undo of its own. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Plan } from '../../../api/wire';
  import { provideSheetTools } from '../../../parts/sheetTools';
  import { History } from '../../../workshop/history.svelte';
  import UndoButtons from '../../../workshop/UndoButtons.svelte';
  import PlanEditor, { type EditorProps } from './PlanEditor.svelte';

  interface Props extends Omit<EditorProps, 'onclose'> {
    /** With the plan, if it has changed. False if that was refused, and the editor opens again. */
    ondone: (plan?: Plan) => Promise<boolean> | boolean;
  }
  const { plan: given, ondone, ...rest }: Props = $props();
  const first = untrack(() => JSON.stringify(given));
  const history = new History(first);
  let plan = $state(JSON.parse(first) as Plan);
  let refusals = $state(0);
  provideSheetTools(undoButtons);

  $effect(() => {
    const now = JSON.stringify(plan);
    untrack(() => history.note(now));
  });

  function step(towards: 'past' | 'future'): void {
    const next = history.step(towards);
    if (next) plan = JSON.parse(next) as Plan;
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if ((key !== 'z' && key !== 'y') || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    step(key === 'y' || event.shiftKey ? 'future' : 'past');
  }

  async function onclose(): Promise<void> {
    if (!(await ondone(JSON.stringify(plan) === first ? undefined : $state.snapshot(plan)))) refusals++;
  }
</script>

<svelte:window {onkeydown} />

{#snippet undoButtons()}
  <UndoButtons autosave={{ history, undo: () => step('past'), redo: () => step('future') }} />
{/snippet}

{#key refusals}<PlanEditor {...rest} {plan} {onclose} />{/key}
