<!-- Under the thumb: the prompt, and the hand, a unit's orders or the end of the turn. -->
<script lang="ts">
  import Reminders from '../../../battle/Reminders.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import { usePlay } from '../play.svelte';
  import WatchButton from '../solo/WatchButton.svelte';
  import BagDraw from '../turn/BagDraw.svelte';
  import CardDraw from '../turn/CardDraw.svelte';
  import Drawn from '../turn/Drawn.svelte';
  import Undrawn from '../turn/Undrawn.svelte';
  import { warnings } from '../words';
  import Hand from './Hand.svelte';
  import Orders from './Orders.svelte';
  import RuleButton from './RuleButton.svelte';
  import SpecialButtons from './SpecialButtons.svelte';

  const play = usePlay();
  const options = $derived(play.view.options);
  const played = $derived(play.acting.played);
  const activation = $derived(play.view.activation);
  const drawing = $derived(options.draws.length > 0);
  const isDone = $derived(!played || played.used >= played.activations);
  const drawsNext = $derived(
    activation.system === 'bag' &&
      activation.draws === 'real' &&
      options.end_turn &&
      isDone &&
      activation.left.some(Boolean),
  );
  const colour = $derived(drawing ? undefined : play.side(play.selected?.side ?? play.acting.id).colour);
  const reminders = $derived.by(() => {
    if (!play.selected) return options.reminders;
    const tests = options.testers.includes(play.selected.id);
    return [
      ...warnings(play.selected),
      ...(tests ? ['It tests first, and may fail to act.'] : []),
      ...(options.carers.includes(play.selected.id) ? ['To tend the wounded, tap More.'] : []),
      ...(play.selected.id === play.activated ? options.reminders : []),
    ];
  });
  const prompt = $derived.by(() => {
    const unit = play.selected;
    if (options.roll) return `Waiting for ${play.side(options.roll.side).name}.`;
    if (!unit && drawsNext) return `${play.acting.name}: finish, then draw again.`;
    if (!unit) return play.acting.ours || drawing ? options.prompt : `Waiting for ${play.acting.name}.`;
    if (play.reacting) return 'Fire from watch: tap a target.';
    const move = `move ${unit.allowance}${unit.restriction ? ` (${unit.restriction})` : ''}`;
    const moves = options.movers.includes(unit.id);
    if ((unit.hidden === 'blind' || unit.hidden === 'unknown') && moves)
      return `Reveal it to fire, or ${move}.`;
    if (options.spotters.includes(unit.id) && !options.targets.some((id) => play.canFireAt(id)))
      return moves ? `Tap a blind to spot it, or ${move}.` : 'Tap a blind to spot it.';
    if (options.firers.includes(unit.id)) return moves ? `Tap a target, or ${move}.` : 'Tap a target.';
    if (options.assaulters.includes(unit.id))
      return moves ? `Tap a squad to assault, or ${move}.` : 'Tap a squad to assault.';
    return `${unit.label} can ${move}.`;
  });
  // A phone lies face up beside the table, and its owner is looking at the models.
  const ours = $derived(play.acting.ours);
  let wasOurs = true;
  $effect(() => {
    if (ours && !wasOurs && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    wasOurs = ours;
  });
</script>

<section class="dock" data-colour={colour} aria-label="Your move">
  <div class="words">
    <div class="grow">
      <p class="display prompt">{prompt}</p>
      <Reminders {reminders} />
      {#if !play.selected && !drawing && !drawsNext}<Undrawn />{/if}
    </div>
    {#if play.view.markers.length > 0}
      <IconButton
        icon="tag"
        label="Markers on the table"
        keys="K"
        onclick={() => play.open({ name: 'markers' })}
      />
    {/if}
    <RuleButton rule={options.hold_fire ? 'specials' : 'turn'} />
  </div>
  <WatchButton />
  <div
    class={[
      'controls',
      { slim: (!play.selected || play.reacting) && options.cards.length === 0 && !drawing },
    ]}
  >
    {#if !drawing && !play.reacting}<div class="specials"><SpecialButtons side={play.acting.id} /></div>{/if}
    {#if play.reacting}
      <button class="button grow" aria-keyshortcuts="Escape" onclick={() => play.cancel()}>
        Stay on watch
      </button>
    {:else if play.selected}
      <Orders unit={play.selected} />
    {:else if drawing && activation.system === 'cards'}
      <CardDraw />
    {:else if drawing || drawsNext}
      <BagDraw />
    {:else if options.cards.length > 0}
      <Hand cards={options.cards} />
    {:else if options.hold_fire}
      <button class="button grow" onclick={() => play.order({ type: 'hold_fire' })}>Hold fire</button>
    {:else if options.end_turn}
      {#if played}<Drawn {played} />{/if}
      <button
        class={['button grow end', { primary: isDone }]}
        aria-keyshortcuts="E"
        onclick={() => play.order({ type: 'end_turn' })}
      >
        End turn
      </button>
    {:else if play.own && !play.acting.ours && activation.system === 'hand'}
      <div class="grow held" role="group" aria-label="Your hand" data-colour={play.own.colour}>
        <Hand cards={play.own.hand} waiting />
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    --card: min(3.7rem, 16.5vw);
    padding: 0 0.4rem max(0.4rem, env(safe-area-inset-bottom));
    box-shadow: var(--shadow);
  }
  .words {
    display: flex;
    align-items: center;
    padding-left: 0.2rem;
  }
  .prompt {
    color: var(--colour);
    font-size: 1.2rem;
  }
  .controls {
    display: flex;
    gap: 0.4rem;
    min-height: calc(2 * var(--tap) + 0.25rem);
  }
  .specials {
    display: grid;
    flex: none;
    gap: 0.25rem;
  }
  .specials:empty {
    display: none;
  }
  .held {
    display: flex;
  }
  .end {
    font: 600 1.3rem var(--display);
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  /* One row, to leave room for the dice that have just been rolled. */
  @media (max-width: 699px), (max-height: 599px) {
    .slim {
      --card: 2.2rem;
      min-height: 3.1rem;
    }
    .slim .specials {
      grid-auto-flow: column;
    }
  }
  @media (min-width: 700px) and (min-height: 600px) {
    section {
      --card: 5.2rem;
      padding: 0.3rem 0.8rem 0.9rem;
    }
    .prompt {
      font-size: 1.55rem;
    }
    .controls {
      gap: 0.7rem;
      min-height: 8.4rem;
    }
  }
</style>
