<!-- A hex's terrain, lit as the app knows it. A hex that is drawn or wrecked is only named. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HexTerrain } from '../../api/wire';
  import Choice from '../../parts/Choice.svelte';
  import { latest } from '../../shell/latest.svelte';
  import { usePlay } from './play.svelte';
  import { terrains } from './words';

  interface Props {
    label: string;
    bare?: boolean;
    hex?: string | null;
    /** With no hex number. */
    otherwise: HexTerrain;
    /** What the player has said of this hex. */
    told?: HexTerrain;
  }
  let { label, bare = false, hex, otherwise, told = $bindable() }: Props = $props();
  const play = usePlay();
  const place = $derived(hex);
  // A number that is half typed is no hex yet.
  const known = latest(async () =>
    place ? play.battle.ask({ type: 'hex', hex: place }).catch(() => undefined) : undefined,
  );
  let last = untrack(() => place);
  // What was said of one hex is not said of the next.
  $effect(() => {
    const now = known.value?.hex;
    if (!now || now.label === last) return;
    if (last || now.terrain !== 'clear') told = undefined;
    last = now.label;
  });
</script>

{#if play.isInCity(hex)}
  <!-- The plan shows it. -->
{:else if known.value?.settled}
  {const { label: number, damaged, terrain } = $derived(known.value.hex)}
  <p role="note" aria-label={label}><b>{number}</b>: {damaged ? 'damaged ' : ''}{terrain}</p>
{:else}
  <Choice
    {label}
    {bare}
    options={terrains}
    value={told ?? known.value?.hex.terrain ?? otherwise}
    onchange={(it) => (told = it)}
  />
{/if}
