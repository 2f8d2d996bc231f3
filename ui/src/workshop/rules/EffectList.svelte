<script lang="ts">
  import type { Effect, EffectKind } from '../../api/wire';
  import IconButton from '../../parts/IconButton.svelte';
  import Select from '../../parts/Select.svelte';
  import { useCatalogue } from '../catalogue';
  import EffectDetails from './EffectDetails.svelte';
  import { castAs, keyOf, kindOf, type Cast } from './effects';

  interface Props {
    effects: Effect[];
    cast: Cast;
    /** Which kinds it can hold at all. */
    allows?: (kind: EffectKind) => boolean;
    onchange?: () => unknown;
  }
  const { effects, cast, allows = () => true, onchange }: Props = $props();
  const kinds = useCatalogue().effects;
  const isClosed = $derived(effects.some((effect) => kindOf(effect, kinds)?.alone));
  const offered = $derived(
    kinds.filter((kind) => allows(kind) && castAs(kind.example, cast) && !(kind.alone && effects.length > 0)),
  );

  function add(example: Effect): void {
    const effect = castAs(example, cast);
    if (effect) effects.push(effect);
    onchange?.();
  }

  function remove(index: number): void {
    effects.splice(index, 1);
    onchange?.();
  }
</script>

{#each effects as effect, index (index)}
  {const label = $derived(kindOf(effect, kinds)?.label ?? keyOf(effect))}
  <div class="effect" role="group" aria-label={label}>
    <div class="row">
      <b class="grow">{label}</b>
      <IconButton icon="trash" label="Remove this effect" onclick={() => remove(index)} />
    </div>
    {#if typeof effect !== 'string'}<div class="details"><EffectDetails {effect} {cast} /></div>{/if}
  </div>
{/each}
{#if !isClosed}
  <Select
    label="Add an effect"
    bare
    options={offered.map(({ example, label }) => [example, label] as const)}
    onchange={add}
  />
{/if}

<style>
  .effect {
    padding-left: 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .details {
    padding: 0 0.4rem 0.4rem 0;
  }
</style>
