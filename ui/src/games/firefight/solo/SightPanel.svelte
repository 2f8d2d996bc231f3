<!-- The solo opponent asks which enemy its unit sees, and how far off. The tap on the range gives the answer. -->
<script lang="ts">
  import type { Face, SoloCandidate, SoloQuestion, SoloSighting, UnitId } from '../../../api/wire';
  import { digitKey } from '../../../battle/input';
  import Choice from '../../../parts/Choice.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { faces } from '../../buildings/words';
  import { usePlay } from '../play.svelte';
  import Asking from './Asking.svelte';
  import UnitButton from './UnitButton.svelte';

  const { question }: { question: SoloQuestion } = $props();
  const play = usePlay();
  const asker = $derived(play.unit(question.unit));
  const before = $derived(question.enemies.filter((it) => it.last_seen_at));
  const again = ({ unit, measured, likely_at }: SoloCandidate): SoloSighting => ({
    unit,
    range: measured ? undefined : likely_at?.[0],
  });
  /** The nearest that it saw last time is the likeliest answer, so the ranges around that one take a single tap. */
  const likeliest = $derived(
    before.toSorted((a, b) => Number(a.likely_at?.[0]) - Number(b.likely_at?.[0]))[0],
  );
  const likelyBands = $derived.by(() => {
    const place = question.bands.findIndex(([steps]) => steps >= Number(likeliest?.likely_at?.[0]));
    const first = Math.max(0, Math.min(place < 0 ? Infinity : place - 2, question.bands.length - 5));
    return question.bands.slice(first, first + 5);
  });
  let told = $state.raw<SoloSighting[]>();
  const seen = $derived<SoloSighting[]>(told ?? before.filter((it) => it.unmoved).map(again));
  let ranging = $state<{ enemy: SoloCandidate; cover: boolean; face: Face | null; another: boolean }>();
  const hint = $derived(
    `The nearest is enough${question.hunts_armour ? ', and any vehicle that it could hit' : ''}.`,
  );
  const sighting = (unit: UnitId): SoloSighting | undefined => seen.find((it) => it.unit === unit);
  const answer = (enemies: SoloSighting[]): Promise<boolean> =>
    play.order({ type: 'solo', does: { type: 'sees', enemies } });

  function distance({ unit, measured, likely_at }: SoloCandidate): string | undefined | null {
    const range = sighting(unit)?.range;
    return range ? (question.bands.find(([steps]) => steps === range) ?? likely_at)?.[1] : measured;
  }

  function recalled({ unit, measured, likely_at, face }: SoloCandidate): string {
    return `${play.unit(unit).label}, ${measured ?? likely_at?.[1]}${face ? ` from the ${face}` : ''}`;
  }

  function tap(enemy: SoloCandidate): void {
    const { unit, measured } = enemy;
    const { cover = play.unit(unit).cover, face = enemy.face } = sighting(unit) ?? {};
    if (measured && !face && !sighting(unit)) told = [...seen, { unit }];
    else ranging = { enemy, cover, face, another: false };
  }

  function settle(isSeen: boolean, range?: number): unknown {
    if (!ranging) return;
    const { enemy, cover, face, another } = ranging;
    const others = seen.filter(({ unit }) => unit !== enemy.unit);
    const all = isSeen ? [...others, { unit: enemy.unit, range, cover, face: face ?? undefined }] : others;
    if (isSeen && !another) return answer(all);
    [told, ranging] = [all, undefined];
  }
</script>

{#snippet upTo(far: string)}
  <span><span aria-hidden="true">≤</span><span class="unseen">up to </span>{far}</span>
{/snippet}

<Asking
  question={ranging ? `How far off is ${play.unit(ranging.enemy.unit).label}?` : play.view.options.prompt}
  unit={question.unit}
  hint={ranging ? undefined : hint}
>
  {#if ranging}
    {const asked = $derived(ranging)}
    {#if asked.face && asker.inside}
      <Choice
        label="Which face of {play.placeName(asker.inside)} bears?"
        options={faces}
        value={asked.face}
        onchange={(face) => (asked.face = face)}
      />
    {/if}
    <div class="row">
      {#if !play.unit(asked.enemy.unit).inside}<Toggle label="In cover" keys="C" bind:on={asked.cover} />{/if}
      <span class="grow"></span>
      {#if question.enemies.length > 1}<Toggle
          label="It sees another"
          keys="A"
          bind:on={asked.another}
        />{/if}
    </div>
    <div class="bands pad" role="group" aria-label="Range">
      {#each question.bands as [range, far] (range)}
        <button class="button" aria-keyshortcuts={digitKey(range)} onclick={() => settle(true, range)}>
          {@render upTo(far)}
        </button>
      {/each}
      <button class="button" aria-keyshortcuts="Escape" onclick={() => settle(false)}>Not seen</button>
    </div>
    {#if asked.enemy.measured}
      <button class="button primary" aria-keyshortcuts="E" onclick={() => settle(true)}>
        As measured: {asked.enemy.measured}
      </button>
    {/if}
  {:else}
    <div class="enemies pad" role="group" aria-label="Enemies">
      {#each question.enemies as enemy (enemy.unit)}
        <div class="enemy">
          <UnitButton
            id={enemy.unit}
            pressed={sighting(enemy.unit) !== undefined}
            note={distance(enemy)}
            onclick={() => tap(enemy)}
          />
          {#if enemy.likely_at && !enemy.measured && !sighting(enemy.unit) && enemy !== likeliest && !told}
            <button
              class="button"
              aria-label={recalled(enemy)}
              onclick={() => answer([...seen, again(enemy)])}
            >
              {enemy.likely_at[1]}
            </button>
          {/if}
        </div>
      {/each}
    </div>
    {#if likeliest && !likeliest.measured && !sighting(likeliest.unit) && !told}
      {const { unit, face } = $derived(likeliest)}
      <fieldset>
        <legend class="label clip">{play.unit(unit).label} again{face ? `, from the ${face}` : ''}</legend>
        <div class="bands">
          {#each likelyBands as [range, far] (range)}
            <button class="button" onclick={() => answer([...seen, { unit, range }])}>
              {@render upTo(far)}
            </button>
          {/each}
        </div>
      </fieldset>
    {/if}
    {#if before.length > seen.length && !told && (before.length > 1 || likeliest?.measured)}
      <button class="button" onclick={() => answer(before.map(again))}>
        <span class="clip">Still {before.map(recalled).join('; ')}</span>
      </button>
    {/if}
    <button class="button primary" aria-keyshortcuts="E" onclick={() => answer(seen)}>
      {seen.length > 0 ? 'That is all' : 'It sees nobody'}
    </button>
  {/if}
</Asking>

<style>
  .enemies,
  .bands {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.25rem;
  }
  .bands {
    grid-template-columns: repeat(5, 1fr);
  }
  .enemy {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    min-width: 0;
  }
  .enemy > .button,
  .bands .button {
    padding: 0;
    font-size: 0.88rem;
  }
  .primary {
    flex: none;
    min-height: 3.1rem;
  }
</style>
