<!-- Whose step it is, and the buttons that it needs. -->
<script lang="ts">
  import { device } from '../../../api/device.svelte';
  import { limits, type Phase } from '../../../api/wire';
  import { pauseAfter } from '../../../battle/pause.svelte';
  import BackupOffer from '../../../home/BackupOffer.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import type { IconName } from '../../../parts/icons';
  import Stepper from '../../../parts/Stepper.svelte';
  import { usePlay } from '../play.svelte';
  import Declarations from '../sheets/Declarations.svelte';

  const play = usePlay();
  const { stage, result, phase, sides, overruns, terrain_damage, mission } = $derived(play.view);
  const side = $derived(play.side(result?.winners[0] ?? stage.side));
  const paused = pauseAfter(() => (phase === 'set_up' ? undefined : play.battle.othersStep));
  const phases: [Phase, string][] = [
    ['recovery', 'Recover'],
    ['movement', 'Move'],
    ['fire', 'Fire'],
    ['second_move', 'GEVs'],
  ];
  const isPicking = $derived(play.guns.length > 0 || play.mover !== undefined);
  const keeper = $derived(sides.find(({ ours, has_secrets }) => ours && has_secrets));
  const prompt = $derived.by(() => {
    if (play.guns.length > 0) return 'Tap the target, or more attackers.';
    if (play.mover === undefined) return stage.prompt;
    return play.view.city ? `${play.picked?.name}: tap its hex.` : `${play.picked?.name}: what does it do?`;
  });
</script>

{#snippet small(icon: IconName, label: string, onclick: () => unknown, keys?: string)}
  <button class="button small" aria-keyshortcuts={keys} {onclick}><Icon name={icon} />{label}</button>
{/snippet}

<section class="dock" aria-label={result ? 'Result' : 'Next step'} data-colour={side.colour}>
  <div class="row">
    <div class="grow">
      <h2>{prompt}</h2>
      {#if result}
        <p class="soft">{result.reason}</p>
      {:else if phase !== 'set_up'}
        <ol aria-label="Phases">
          {#each phases as [id, name] (id)}<li aria-current={id === phase ? 'step' : undefined}>
              {name}
            </li>{/each}
        </ol>
      {/if}
    </div>
    <IconButton icon="help" label="The rule" onclick={() => play.open({ name: 'rules', rule: stage.rule })} />
  </div>
  {#if stage.waiting === 'interception' && stage.next}
    <Stepper label="Hexes it has flown" least={0} most={limits.ogre.count} bind:value={play.flown} />
  {/if}
  {#if play.mover !== undefined}<Declarations unit={play.mover} />{/if}
  {#if result}<BackupOffer />{/if}
  <div class="row buttons" inert={paused.current}>
    {#if result}
      <button class="button grow" onclick={() => play.open({ name: 'score' })}>The score</button>
      <button class="button grow" onclick={() => (play.battle.showingReport = true)}>Report</button>
      {#if !device.guest}<a class="button grow" href="#/home">All battles</a>{/if}
    {:else if isPicking}
      {const { picked } = $derived(play)}
      {@render small('close', 'Cancel', () => play.clear(), 'Escape')}
      {#if picked}
        <button
          class="button grow"
          aria-keyshortcuts="D"
          onclick={() => play.open({ name: 'unit', unit: picked.id })}
        >
          {play.mover === undefined ? 'Details' : phase === 'set_up' ? 'Place it' : 'Move it'}
        </button>
      {/if}
      {#if picked?.can_close && play.view.city}
        <button class="button" aria-pressed={play.road} onclick={() => (play.road = !play.road)}>
          By road
        </button>
      {/if}
      {#if picked?.can_close}
        <button class="button grow" onclick={() => play.lookAtEnemy()}>
          <Icon name="swords" />{overruns ? 'Overrun' : 'Ram'} whom?
        </button>
      {:else if play.guns.length > 0 && terrain_damage && !play.inOverrun}
        <button class="button grow" onclick={() => (play.target = { type: 'hex', feature: 'terrain' })}>
          Fire at terrain
        </button>
      {/if}
    {:else}
      {#if phase === 'set_up'}{@render small('map', 'Briefing', () => play.open({ name: 'briefing' }))}{/if}
      {#if keeper}{@render small(
          'eye',
          'Secrets',
          () => play.open({ name: 'secrets', side: keeper.id }),
          'S',
        )}{/if}
      {#if mission.declarations.length > 0}{@render small(
          'flag',
          'Declare',
          () => play.open({ name: 'declare' }),
          'C',
        )}{/if}
      {#if stage.can_ambush}{@render small('bolt', 'Ambush', () => play.open({ name: 'partisans' }))}{/if}
      {#if stage.waiting === 'partisans' && stage.next}
        <button class="button grow" onclick={() => play.open({ name: 'partisans' })}>Join</button>
      {/if}
      {#if stage.can_launch}{@render small('target', 'Missile', () => play.open({ name: 'launch' }))}{/if}
      {#if stage.can_end_turn}{@render small(
          'check',
          'End turn',
          () => play.order({ type: 'end_turn' }),
          'E',
        )}{/if}
      {#if stage.next}
        <button
          class="button primary grow"
          aria-keyshortcuts={stage.can_end_turn ? 'N' : 'N E'}
          onclick={() => play.next()}
        >
          {stage.next}
        </button>
      {:else if stage.waiting === 'set_up' && side.ours && (!side.mustered || side.reserves.some((it) => !it.bought))}
        <button class="button primary grow" onclick={() => play.buyNext(side)}>Buy</button>
      {/if}
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 0.15rem;
    padding: 0.1rem 0.4rem max(0.4rem, env(safe-area-inset-bottom));
  }
  h2 {
    color: var(--colour);
    font-size: 1.2rem;
  }
  ol {
    display: flex;
    gap: 0.2rem;
    color: var(--soft);
    font-size: 0.75rem;
    line-height: 1.25;
  }
  li {
    padding: 0 0.35rem;
    border-radius: 1rem;
  }
  [aria-current] {
    background: var(--colour);
    color: var(--on-colour);
    font-weight: 600;
  }
  .buttons {
    gap: 0.25rem;
    align-items: stretch;
  }
  .primary {
    padding: 0 0.3rem;
    font-size: min(1.3rem, 5.4vw);
  }
  .small {
    flex: none;
    min-width: 3.4rem;
  }
  @media (min-width: 1100px) {
    section {
      gap: 0.6rem;
      padding: 0.7rem 0.9rem 0.9rem;
    }
    h2 {
      margin-bottom: 0.3rem;
      font-size: 1.6rem;
    }
    .buttons {
      min-height: 3.4rem;
    }
  }
</style>
