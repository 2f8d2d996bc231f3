<script lang="ts">
  import Aftermath from '../../../battle/Aftermath.svelte';
  import Log from '../../../battle/Log.svelte';
  import Recent from '../../../battle/Recent.svelte';
  import Silhouette from '../forces/Silhouette.svelte';
  import { usePlay } from '../play.svelte';
  import AttackPanel from './AttackPanel.svelte';
  import BlastPanel from './BlastPanel.svelte';
  import ClosePanel from './ClosePanel.svelte';
  import Dock from './Dock.svelte';
  import Gauges from './Gauges.svelte';
  import QuestionPanel from './QuestionPanel.svelte';
  import RollPanel from './RollPanel.svelte';

  /** With `roomy`, the log stands in for the last action. */
  const { roomy }: { roomy: boolean } = $props();
  const play = usePlay();
  const { stage } = $derived(play.view);
  /** What was said of one target must not pass to the next. */
  const aim = $derived(play.target?.type === 'hex' ? 'hex' : play.target?.unit);
</script>

<Aftermath
  battle={play.battle}
  colours={play.colours}
  rolling={['roll', 'question', 'interception', 'blast'].includes(stage.waiting)}
>
  {#snippet picture({ unit })}
    {const record = $derived(play.view.units.find(({ id }) => id === unit)?.record)}
    <span class="piece"><Silhouette of={record?.class} squads={record?.strength} /></span>
  {/snippet}
</Aftermath>
{#if stage.roll}
  {#key play.battle.now.step}<RollPanel roll={stage.roll} />{/key}
{:else if stage.question}
  {#key play.battle.now.step}<QuestionPanel question={stage.question} />{/key}
{:else if stage.waiting === 'blast'}
  <BlastPanel />
{:else if play.target}
  {#key aim}<AttackPanel target={play.target} />{/key}
{:else if play.mover !== undefined && play.victim !== undefined}
  {#key `${play.mover} ${play.victim}`}<ClosePanel mover={play.mover} victim={play.victim} />{/key}
{:else}
  {#if roomy}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
    <section class="stack scrolls" aria-label="Log" tabindex="0">
      <Log battle={play.battle} colours={play.colours} />
    </section>
  {:else}
    <Recent battle={play.battle} colours={play.colours} />
  {/if}
  <Gauges />
  <Dock />
{/if}

<style>
  .piece {
    --silhouette: calc(1.5 * var(--figure));
    display: flex;
    order: -1;
  }
  section {
    --die: 1.7rem;
    flex: 1 1 0;
    padding: 0 0.4rem 0 0.9rem;
  }
</style>
