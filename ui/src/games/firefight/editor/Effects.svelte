<!-- The effects of a card or an event. Only those that can go together there are offered. -->
<script lang="ts">
  import type { Card, Effect, EffectKind, Field } from '../../../api/wire';
  import { useCatalogue } from '../../../workshop/catalogue';
  import Cases from '../../../workshop/form/Cases.svelte';
  import type { Place } from '../../../workshop/form/form.svelte';
  import Notes from '../../../workshop/form/Notes.svelte';

  const { place }: { place: Place } = $props();
  const { effects: kinds } = useCatalogue();
  const keyOf = (effect: Effect): string | undefined =>
    typeof effect === 'string' ? effect : Object.keys(effect)[0];
  const kindOf = (key?: string): EffectKind | undefined =>
    kinds.find(({ example }) => keyOf(example) === key);
  const card = $derived(place.path[0] === 'cards' ? (place.parent?.value as Card) : undefined);
  const chosen = $derived(place.value as Effect[]);

  const namesUnits = (effect: Effect): boolean => !!kindOf(keyOf(effect))?.names_units;

  function allows({ key }: Field): boolean {
    const { alone, targets } = kindOf(key) ?? {};
    // A table's row can act on the units that were named before it was rolled.
    if (!card) return !alone && (!targets || place.path[0] === 'tables' || chosen.some(namesUnits));
    return chosen.length === 0 || !(alone || chosen.some((it) => kindOf(keyOf(it))?.alone));
  }

  /** A card names units exactly when an effect needs some that no earlier effect has named. */
  function mendTargets(): void {
    const naming = chosen.findIndex(namesUnits);
    const whose = (naming < 0 ? chosen : chosen.slice(0, naming))
      .map((it) => kindOf(keyOf(it))?.targets)
      .find(Boolean);
    if (card) card.targets = whose ? (card.targets ?? { whose, most: 1 }) : null;
  }
</script>

<Notes {place} shown={place.children} />
<Cases {place} {allows} onchange={mendTargets} />
