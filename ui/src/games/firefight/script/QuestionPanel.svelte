<!-- What a scenario asks: a side's choice, or what is so on the table. -->
<script lang="ts">
  import type { ScriptQuestion, RollView } from '../../../api/wire';
  import Panel from '../../../battle/Panel.svelte';
  import { pauseAfter } from '../../../battle/pause.svelte';
  import Recent from '../../../battle/Recent.svelte';
  import { usePlay } from '../play.svelte';
  import RuleButton from '../stage/RuleButton.svelte';

  const { roll, question }: { roll: RollView; question: ScriptQuestion } = $props();
  const play = usePlay();
  const side = $derived(play.side(roll.side));
  const paused = pauseAfter(() => play.battle.othersStep);
</script>

<Panel label="Question" paused={paused.current} colour={side.colour}>
  {#snippet heading()}
    <h2 class="grow clip">{roll.title}</h2>
    <RuleButton rule={roll.rule} />
  {/snippet}
  {#snippet facts()}
    <Recent battle={play.battle} colours={play.colours} />
    {#if roll.secret && !play.own}<p><b>The other side should look away.</b></p>{/if}
    {#if question.text && !question.anybody}<p>{question.text}</p>{/if}
  {/snippet}

  {#if question.anybody || side.ours}
    <p class="display prompt">{roll.prompt}</p>
    <div class={['choices', { pair: question.anybody }]} role="group" aria-label="Answers">
      {#each question.choices as label, choice (choice)}
        <button
          class="button"
          aria-keyshortcuts={choice < 9 ? String(choice + 1) : undefined}
          onclick={() => play.order({ type: 'roll', result: { choice } })}
        >
          {label}
        </button>
      {/each}
    </div>
  {:else}
    <p class="display prompt">Waiting for {side.name} to choose.</p>
  {/if}
</Panel>

<style>
  h2 {
    padding-left: 0.6rem;
    font-size: 1.25rem;
  }
  .prompt {
    padding: 0.2rem 0.4rem;
    font-size: 1.2rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .choices {
    display: grid;
    gap: 0.3rem;
    grid-auto-rows: max-content;
    max-height: 45dvh;
    overflow-y: auto;
  }
  .pair {
    grid-template-columns: 1fr 1fr;
  }
  .button {
    height: auto;
    min-height: 3rem;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
