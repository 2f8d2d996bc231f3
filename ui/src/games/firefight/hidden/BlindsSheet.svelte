<!-- What a side has hidden. A shared device fetches it when the side asks, and forgets it when the sheet closes. -->
<script lang="ts">
  import type { Command, SideId, UnitView, View } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import Select from '../../../parts/Select.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import Marker from '../forces/Marker.svelte';
  import UnitFigures from '../forces/UnitFigures.svelte';
  import { usePlay } from '../play.svelte';
  import RuleButton from '../stage/RuleButton.svelte';
  import { isBlind } from '../words';

  const { only }: { only?: SideId } = $props();
  const play = usePlay();
  let peeked = $state.raw<{ side: SideId; view: View }>();
  const sides = $derived(
    play.view.sides.filter(({ id }) => (peeked?.side ?? only ?? id) === id && play.keepsSecretsOf(id)),
  );
  const places = $derived([
    [-1, 'Outside'] as const,
    ...play.view.village.buildings.map(({ id, model }) => [id, `In ${model.name}`] as const),
  ]);

  function viewFor(side: SideId): View | undefined {
    if (play.battle.now.seat !== 'shared') return play.view;
    return peeked?.side === side ? peeked.view : undefined;
  }

  async function look(side: SideId): Promise<void> {
    const view = (await attempt(play.battle.peek({ side })))?.view;
    if (view) peeked = { side, view };
  }

  async function putIn({ id, side }: UnitView, building: number): Promise<void> {
    await play.correct({ type: 'inside', unit: id, shelter: building < 0 ? null : { building } });
    if (peeked) await look(side);
  }

  async function show(command: Command): Promise<void> {
    play.close();
    await (command.type === 'reveal' ? play.reveal(command.unit) : play.battle.tell(command));
  }
</script>

<svelte:document onvisibilitychange={() => (peeked = undefined)} />

<Sheet title="Hidden units" onclose={play.close}>
  {#each sides as { id, name, colour } (id)}
    {const view = $derived(viewFor(id))}
    <section class="stack tight" data-colour={colour} aria-label={name}>
      {#if view}
        {const blinds = $derived(view.units.filter((unit) => unit.side === id && isBlind(unit)))}
        {const reserves = $derived(view.hidden?.reserves.filter(({ side }) => side === id) ?? [])}
        <h3 class="label">{name} only</h3>
        {#each blinds as unit (unit.id)}
          {const riders = $derived(view.hidden?.riders.find(([blind]) => blind === unit.id)?.[1])}
          <div class="row wrap blind" role="group" aria-label="Blind {unit.number}">
            <Marker {unit} />
            <div class="grow what">
              <b>{unit.hidden === 'unit' ? unit.label : unit.hidden === 'dummy' ? 'Dummy' : 'Unknown'}</b>
              {#if unit.hidden === 'unit'}<UnitFigures {unit} weapons={view.weapons} />{/if}
              {#if riders}<span class="soft">Aboard: {riders}</span>{/if}
            </div>
            <button class="button" onclick={() => show({ type: 'reveal', unit: unit.id })}>Reveal</button>
            {#if places.length > 1 && !unit.vehicle}
              <div class="where">
                <Select
                  bare
                  label="Where blind {unit.number} is"
                  options={places}
                  value={unit.inside && 'building' in unit.inside ? unit.inside.building : -1}
                  onchange={(building) => putIn(unit, building)}
                />
              </div>
            {/if}
          </div>
        {/each}
        {#each reserves as { reserve, text } (reserve)}
          <div class="row blind" role="group" aria-label={text}>
            <span class="grow"><b>{text}</b> <span class="soft">in secret reserve</span></span>
            <button class="button" onclick={() => show({ type: 'bring_on', side: id, reserve })}>
              Bring on
            </button>
          </div>
        {/each}
        {#if blinds.length + reserves.length === 0}<p>{name} has nothing hidden.</p>{/if}
      {:else}
        <button class="button primary cover" onclick={() => look(id)}>
          <Icon name="eye" /><span class="display">{name} only</span> Tap to look
        </button>
      {/if}
    </section>
  {:else}
    <p>Each side’s secrets are on its own phone.</p>
  {/each}
  <div class="row">
    <button class="button grow" onclick={play.close}>Put it away</button>
    <RuleButton rule="hidden" />
  </div>
</Sheet>

<style>
  .blind {
    --figure: 1.1rem;
    gap: 0.4rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
  }
  .what {
    display: grid;
    flex-basis: 5rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .where {
    flex-basis: 100%;
  }
  .cover {
    --icon: 2rem;
    flex-direction: column;
    gap: 0.1rem;
    min-height: 8rem;
    font: inherit;
    letter-spacing: 0;
    text-transform: none;
  }
  .display {
    font-size: 1.4rem;
  }
</style>
