<script lang="ts">
  import { untrack } from 'svelte';
  import type { Range, UnitView } from '../../api/wire';
  import { digitKey } from '../../battle/input';
  import Icon from '../../parts/Icon.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { latest } from '../../shell/latest.svelte';
  import { messageOf } from '../../shell/notices.svelte';
  import UnitTile from '../forces/UnitTile.svelte';
  import { usePlay } from '../play.svelte';
  import { signed } from '../words';
  import Panel from './Panel.svelte';
  import RuleButton from './RuleButton.svelte';
  import ShotFacts from './ShotFacts.svelte';
  import SpecialButtons from './SpecialButtons.svelte';

  const { firer, target }: { firer: UnitView; target: UnitView } = $props();
  const play = usePlay();
  const side = $derived(play.side(firer.side));
  let cover = $state(untrack(() => target.cover));
  let band = $state<number>();
  let typed = $state('');
  const range: Range | undefined = $derived(typed.trim() || band);
  const preview = latest(() =>
    play.battle.ask({ type: 'shot', firer: firer.id, target: target.id, cover, range }),
  );
  const refusal = $derived(preview.error ? messageOf(preview.error) : preview.value?.refusal);

  function fire(): void {
    if (range !== undefined)
      void play.order({ type: 'fire', firer: firer.id, target: target.id, range, cover });
  }

  function choose(steps: number): void {
    [band, typed] = [steps, ''];
    // With real dice the next screen shows the odds before they are rolled, so Fire would be a tap for nothing.
    if (side.dice !== 'app') fire();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    fire();
  }
</script>

<Panel label="Shot" colour={side.colour}>
  {#snippet heading()}
    <IconButton icon="back" label="Choose another target" keys="Escape" onclick={() => play.dropTarget()} />
    <h2 class="row grow">
      <span class="clip">{firer.name}</span><Icon name="arrow" /><span class="unseen">fires at</span>
      <span class="clip">{target.name}</span>
    </h2>
    <RuleButton rule="shooting" />
  {/snippet}
  {#snippet facts()}
    <div class={['pair', { spare: preview.value?.shot }]}>
      {#each [firer, target] as unit (unit.id)}
        <div><UnitTile {unit} onclick={() => play.open({ name: 'unit', unit: unit.id })} /></div>
      {/each}
    </div>
    {#if refusal}
      <p class="message refusal" role="alert">{refusal}</p>
    {:else if preview.value?.shot}
      <ShotFacts shot={preview.value.shot} />
    {:else}
      <p class="message">Measure the range, and tap its band.</p>
    {/if}
  {/snippet}

  {#if preview.value}
    <form class="row" onsubmit={submit}>
      <Toggle
        label="In cover {signed(preview.value.cover_modifier)}"
        keys="C"
        on={cover}
        onchange={(on) => (cover = on)}
      />
      <input
        class="grow"
        aria-label="Range, typed"
        placeholder="or type a range"
        autocomplete="off"
        bind:value={typed}
      />
    </form>
    <div class="bands" role="group" aria-label="Range">
      {#each preview.value.bands as { steps, distance, need, partial } (steps)}
        <button
          class="button"
          aria-pressed={preview.value.shot?.steps === steps}
          aria-keyshortcuts={digitKey(steps)}
          onclick={() => choose(steps)}
        >
          <span class="distance">
            <span aria-hidden="true">≤</span><span class="unseen">up to </span>{distance}
          </span>
          <span class="need">{partial ? 'some' : 'hits'} {need}</span>
        </button>
      {/each}
    </div>
    <div class="row fire">
      <SpecialButtons side={side.id} />
      <button
        class="button primary grow"
        aria-keyshortcuts="F"
        disabled={range === undefined || !!refusal}
        onclick={fire}
      >
        <Icon name="target" />Fire
      </button>
    </div>
  {/if}
</Panel>

<style>
  h2 {
    --icon: 1.1rem;
    position: relative;
    gap: 0.3rem;
    font-size: 1.3rem;
    line-height: 1.3;
  }
  .pair {
    display: grid;
    gap: 0.3rem;
  }
  @media (max-height: 799px), (min-width: 700px) and (max-width: 1099px) {
    .spare {
      display: none;
    }
  }
  .message {
    margin: auto;
    color: var(--soft);
    text-align: center;
  }
  .refusal {
    color: var(--danger);
    font-weight: 600;
  }
  .bands {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.9rem, 1fr));
    gap: 0.25rem;
  }
  .bands button {
    position: relative;
    flex-direction: column;
    gap: 0;
    padding: 0;
  }
  .distance {
    font: 600 1.05rem/1.1 var(--display);
  }
  .need {
    font-size: 0.78rem;
    font-weight: 400;
  }
  .fire {
    gap: 0.25rem;
    align-items: stretch;
    min-height: 3.2rem;
  }
</style>
