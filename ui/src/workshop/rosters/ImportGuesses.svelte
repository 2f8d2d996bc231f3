<!-- What was guessed of a unit. A guess that is settled stays in its place, so that the next does not move under the thumb. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Guess, ReadUnit } from '../../api/wire';
  import type { Correction, Import } from './importing.svelte';
  import ImportNote from './ImportNote.svelte';
  import ImportWeapon from './ImportWeapon.svelte';

  const { pending, unit }: { pending: Import; unit: ReadUnit } = $props();
  const atFirst = untrack(() => unit.guesses);
  const isAmong = (guess: Guess, all: Guess[]): boolean => all.some(({ text }) => text === guess.text);
  const fresh = $derived(unit.guesses.filter((guess) => !isAmong(guess, atFirst)));
  /** One that has only been reworded, as for a new count, is not settled. */
  const isReworded = (guess: Guess): boolean =>
    !isAmong(guess, unit.guesses) &&
    fresh.some((it) => it.about === guess.about && it.weapon === guess.weapon);
  const guesses = $derived([...atFirst.filter((guess) => !isReworded(guess)), ...fresh]);

  /** To confirm a guess is to correct it to what it is. */
  function confirmation({ about, weapon }: Guess): (() => void) | undefined {
    const [first] = unit.stored;
    if (!first) return undefined;
    const taken = pending.reading.unknown_weapons.find(({ name }) => name === weapon);
    if (taken) return () => pending.countAs(taken.name, taken.weapon);
    const corrections: Partial<Record<Guess['about'], Correction>> = {
      figures: { figures: unit.figures },
      weapons: first.vehicle ? { mounted: first.vehicle.weapons } : { row: first.figures },
      quality: { quality: unit.quality },
      kind: { kind: unit.vehicle ?? 'squad' },
      name: { name: unit.name },
    };
    const correction = corrections[about];
    return correction && (() => pending.correct(unit.entry, correction));
  }
</script>

{#each guesses as guess, index (index)}
  {const settled = $derived(!isAmong(guess, unit.guesses))}
  {const confirm = $derived(confirmation(guess))}
  <div class="guess" role="group" aria-label="Guess {index + 1}">
    <div class="stack">
      <ImportNote texts={[guess.text]} {settled} />
      {#if guess.weapon}<ImportWeapon {pending} name={guess.weapon} bare />{/if}
    </div>
    {#if confirm}<button class="button" disabled={settled} onclick={confirm}>Accept</button>{/if}
  </div>
{/each}

<style>
  .guess {
    --gap: 0.25rem;
    display: flex;
    gap: 0.4rem;
    align-items: end;
  }
  .stack {
    flex: 1;
    align-self: center;
  }
</style>
