<!-- The solo opponent's two questions: which enemies its unit can see, and how far off they are. -->
<script lang="ts">
  import type { SoloCandidate, SoloQuestion, SoloSighting, UnitId } from '../../../api/wire';
  import { digitKey } from '../../../battle/input';
  import Panel from '../../../battle/Panel.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import Marker from '../forces/Marker.svelte';
  import UnitTile from '../forces/UnitTile.svelte';
  import MapInset from '../map/MapInset.svelte';
  import { usePlay } from '../play.svelte';

  const { question }: { question: SoloQuestion } = $props();
  const play = usePlay();
  const asker = $derived(play.unit(question.unit));
  const sight = latest(async () => play.view.map && play.battle.ask({ type: 'sight', unit: question.unit }));
  /** The nearest that the map has in sight. Undefined if it cannot tell. */
  const mapped = $derived.by(() => {
    const { targets = [], horizon } = sight.value ?? {};
    const asked = targets.flatMap(({ target, measured }) => {
      const enemy = question.enemies.find(({ unit }) => unit === target);
      return enemy ? { unit: enemy.unit, ...measured } : [];
    });
    if (asked.length === 0) return undefined;
    return asked
      .filter((it) => it.sight !== 'blocked' && it.steps <= (horizon ?? Infinity))
      .toSorted((a, b) => a.steps - b.steps)
      .slice(0, 3)
      .map(({ unit }) => ({ unit }));
  });
  let told = $state.raw<SoloSighting[]>();
  const seen: SoloSighting[] = $derived(told ?? mapped ?? []);
  let ranging = $state<{ unit: UnitId; cover: boolean }>();
  const before = $derived(
    question.enemies.flatMap(({ unit, measured, last_seen_at: at }) =>
      at ? [{ unit, range: measured ? undefined : at[0], far: measured ?? at[1] }] : [],
    ),
  );
  const sighting = (unit: UnitId): SoloSighting | undefined => seen.find((it) => it.unit === unit);
  const answer = (enemies: SoloSighting[]): Promise<boolean> =>
    play.order({ type: 'solo', does: { type: 'sees', enemies } });

  function distance({ unit, range }: SoloSighting): string | undefined | null {
    return range
      ? question.bands.find(([steps]) => steps === range)?.[1]
      : question.enemies.find((it) => it.unit === unit)?.measured;
  }

  function tap({ unit, measured }: SoloCandidate): void {
    if (measured && !sighting(unit)) told = [...seen, { unit }];
    else ranging = { unit, cover: sighting(unit)?.cover ?? play.unit(unit).cover };
  }

  function settle(sighted?: SoloSighting): void {
    told = [...seen.filter(({ unit }) => unit !== ranging?.unit), ...(sighted ? [sighted] : [])];
    ranging = undefined;
  }
</script>

<Panel label="Question" colour={play.acting.colour}>
  {#snippet heading()}
    <h2 class="grow">
      {ranging ? `How far off is ${play.unit(ranging.unit).label}?` : play.view.options.prompt}
    </h2>
  {/snippet}
  {#snippet facts()}
    <div class="asker">
      <UnitTile unit={asker} onclick={() => play.open({ name: 'unit', unit: asker.id })} />
    </div>
    {#if !ranging}
      <p class="soft">
        {mapped
          ? `By the map it sees ${mapped.length > 0 ? 'these' : 'nobody'}. Tap any to change that.`
          : 'The nearest two or three are enough.'}
      </p>
    {/if}
    {#if play.view.map}
      <MapInset
        view={play.view}
        map={play.view.map}
        label="Where it stands"
        stress={(unit) => ({ chosen: unit === asker.id })}
      />
    {/if}
  {/snippet}

  {#if ranging}
    {const asked = $derived(ranging)}
    <div class="row">
      {#if !play.unit(asked.unit).inside}<Toggle label="In cover" keys="C" bind:on={asked.cover} />{/if}
      <span class="grow"></span>
      <button class="button" aria-keyshortcuts="Escape" onclick={() => settle()}>Not seen</button>
    </div>
    <div class="bands pad" role="group" aria-label="Range">
      {#each question.bands as [range, far] (range)}
        <button
          class="button"
          aria-keyshortcuts={digitKey(range)}
          onclick={() => settle({ ...asked, range })}
        >
          <span><span aria-hidden="true">≤</span><span class="unseen">up to </span>{far}</span>
        </button>
      {/each}
    </div>
  {:else}
    <div class="enemies pad" role="group" aria-label="Enemies">
      {#each question.enemies as enemy (enemy.unit)}
        {const [unit, sighted] = $derived([play.unit(enemy.unit), sighting(enemy.unit)] as const)}
        <button
          class="button"
          data-colour={play.side(unit.side).colour}
          aria-pressed={sighted !== undefined}
          aria-keyshortcuts={digitKey(unit.number)}
          onclick={() => tap(enemy)}
        >
          <Marker {unit} /><span class="grow clip">{unit.label}</span>
          <small>{sighted ? distance(sighted) : enemy.measured}</small>
        </button>
      {/each}
    </div>
    {#if before.length > 0 && seen.length === 0 && !mapped}
      <button class="button" onclick={() => answer(before.map(({ unit, range }) => ({ unit, range })))}>
        <span class="clip">
          As before: {before.map((it) => `${play.unit(it.unit).label}, ${it.far}`).join('; ')}
        </span>
      </button>
    {/if}
    <button class="button primary" aria-keyshortcuts="E" onclick={() => answer(seen)}>
      {seen.length > 0 ? 'That is all' : 'It sees nobody'}
    </button>
  {/if}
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
  .enemies,
  .bands {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.25rem;
  }
  .enemies .button {
    padding: 0 0.45rem;
    text-align: left;
  }
  small {
    flex: none;
  }
  .bands {
    grid-template-columns: repeat(4, 1fr);
  }
  .bands .button {
    padding: 0;
  }
  .primary {
    flex: none;
    min-height: 3.1rem;
  }
</style>
