<!-- One of the solo opponent's questions, with the unit that it is about. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { UnitId } from '../../../api/wire';
  import Panel from '../../../battle/Panel.svelte';
  import UnitTile from '../forces/UnitTile.svelte';
  import { usePlay } from '../play.svelte';

  interface Props {
    question: string;
    unit: UnitId | null;
    hint?: string;
    children: Snippet;
  }
  const { question, unit, hint, children }: Props = $props();
  const play = usePlay();
  const { solo } = $derived(play.view);
</script>

<Panel label="Question" colour={play.acting.colour}>
  {#snippet heading()}<h2 class="grow">{question}</h2>{/snippet}
  {#snippet facts()}
    {#if unit !== null}
      <div class="asker">
        <UnitTile unit={play.unit(unit)} onclick={() => play.open({ name: 'unit', unit })} />
      </div>
    {/if}
    {#if hint}<p class="soft">{hint}</p>{/if}
    {#if solo?.idle}<p class="soft">Before that: {solo.order}</p>{/if}
  {/snippet}
  {@render children()}
</Panel>

<style>
  h2 {
    padding: 0.5rem;
    font-size: 1.35rem;
  }
  .asker {
    display: grid;
    max-width: 26rem;
  }
</style>
