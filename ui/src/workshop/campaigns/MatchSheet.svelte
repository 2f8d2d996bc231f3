<!-- For a battle that does not say whose its units are: the app's guess, for the player to put right. -->
<script lang="ts">
  import { call } from '../../api/client';
  import type { SideId } from '../../api/wire';
  import Choice from '../../parts/Choice.svelte';
  import Select from '../../parts/Select.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import { latest } from '../../shell/latest.svelte';
  import { messageOf } from '../../shell/notices.svelte';

  type Places = (number | null)[];
  interface Props {
    battle: number;
    campaign: number;
    name: string;
    oncount: (match: { side: SideId; places: Places }) => unknown;
    onclose: () => void;
  }
  const { battle, campaign, name, oncount, onclose }: Props = $props();
  const asked = latest(() => call('matching', { type: 'match_battle', campaign, battle }));
  let side = $derived(asked.value?.side ?? null);
  const ours = $derived(side === null ? undefined : asked.value?.sides[side]);
  let places: Places = $derived(ours?.units.map(({ place }) => place) ?? []);
  const options = $derived((asked.value?.units ?? []).map((name, place) => [place, name] as const));

  /** Whoever had that place takes this unit's old one. */
  function match(unit: number, place: number | null): void {
    const old = places[unit] ?? null;
    places = places.map((it, index) => (index === unit ? place : it !== null && it === place ? old : it));
  }
</script>

<Sheet title="Count it for {name}" {onclose}>
  {#if asked.error}
    <p role="alert">{messageOf(asked.error)}</p>
  {:else if asked.value}
    <p>The app cannot be sure which units are this campaign’s. Check them first.</p>
    <Choice
      label="Its side"
      options={asked.value.sides.map(({ name, won }, id) => [
        id,
        won === null ? name : `${name}, ${won ? 'won' : 'lost'}`,
      ])}
      bind:value={side}
    />
    {#each ours?.units ?? [] as unit, index (index)}
      <Select
        label="{unit.name}: {unit.losses}"
        options={[...options, [null, 'Not in this campaign']]}
        value={places[index] ?? null}
        onchange={(it) => match(index, it)}
      />
    {/each}
  {/if}
  {#snippet footer()}
    <button
      class="button primary"
      disabled={places.every((place) => place === null)}
      onclick={() => side !== null && oncount({ side, places })}
    >
      Count it
    </button>
  {/snippet}
</Sheet>
