<!-- Something that the scenario asks of one side: a number, a choice or a purchase. -->
<script lang="ts">
  import type { QuestionView } from '../../../api/wire';
  import Panel from '../../../battle/Panel.svelte';
  import { pauseAfter } from '../../../battle/pause.svelte';
  import Recent from '../../../battle/Recent.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import { usePlay } from '../play.svelte';
  import { whose } from '../words';
  import Heading from './Heading.svelte';

  const { question }: { question: QuestionView } = $props();
  const play = usePlay();
  const { stage } = $derived(play.view);
  const { title, secret, wants } = $derived(question);
  const side = $derived(play.side(stage.side));
  const paused = pauseAfter(() => play.battle.othersStep);
  let number = $state<number>();
  const answer = (value: number): Promise<boolean> => play.order({ type: 'answer', value });
</script>

<Panel label="Question" paused={paused.current} colour={side.colour}>
  {#snippet heading()}<Heading {title} rule={stage.rule} />{/snippet}
  {#snippet facts()}
    {#if stage.prompt}<p><b>{stage.prompt}</b></p>{/if}
    {#if secret && wants && play.battle.now.seat === 'shared'}
      <p>This is {whose(side.name)} secret. Everybody else should look away.</p>
    {/if}
    <Recent battle={play.battle} colours={play.colours} />
  {/snippet}

  {#if !wants}
    <p class="display">Waiting for {side.name} to decide.</p>
  {:else if wants.type === 'number'}
    {const value = $derived(number ?? wants.start)}
    <Stepper label="Number" least={wants.least} most={wants.most} {value} onchange={(it) => (number = it)} />
    <button class="button primary tall" aria-keyshortcuts="N" onclick={() => answer(value)}>
      Answer {value}
    </button>
  {:else if wants.type === 'choice'}
    <div class={['options', { many: wants.options.length > 3 }]} role="group" aria-label={title}>
      {#each wants.options as [value, label] (value)}
        <button class="button" onclick={() => answer(value)}>{label}</button>
      {/each}
    </div>
  {:else}
    {const { group } = $derived(wants)}
    <button
      class="button primary tall"
      aria-keyshortcuts="N"
      onclick={() => play.open({ name: 'muster', side: side.id, group, title })}
    >
      Buy for {side.name}
    </button>
  {/if}
</Panel>

<style>
  .options {
    display: grid;
    gap: 0.3rem;
    max-height: 50dvh;
    overflow-y: auto;
  }
  .many {
    grid-template-columns: 1fr 1fr;
  }
</style>
