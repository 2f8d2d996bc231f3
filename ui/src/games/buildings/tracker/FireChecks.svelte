<script lang="ts">
  import type { Checks, FireResult } from '../../../api/wire';
  import type { Battle } from '../../../battle/battle.svelte';
  import FaceEntry from '../../../battle/FaceEntry.svelte';
  import { percent } from '../../../parts/numbers';
  import type { TrackerGame } from './game';

  const { battle, checks }: { battle: Battle<TrackerGame>; checks: Checks } = $props();
  const label = $derived(
    `Fire checks left: ${checks.left}, at ${checks.percent} or less. ${percent(checks.chance)} in all.`,
  );
  const onresult = (result: FireResult): Promise<boolean> => battle.play({ type: 'roll', result });
</script>

{#if battle.now.view.dice === 'faces'}
  <FaceEntry roll={{ sides: 100, groups: [{ count: 1, label }] }} {onresult} />
{:else}
  <p><b>{label}</b></p>
{/if}
<div class="row">
  <button class="button grow" onclick={() => onresult({ caught: false })}>No fire</button>
  <button class="button grow danger" onclick={() => onresult({ caught: true })}>It catches</button>
  <button class="button grow" onclick={() => onresult('app')}>App rolls</button>
</div>
