<!-- A unit on the map. The boxes along its foot are its Strength, for those who may know it. -->
<script lang="ts">
  import type { HallBriefing, HallUnitView, UnitId } from '../../../api/wire';
  import { present } from '../../../parts/present';
  import type { Point } from '../../../board/hexes';

  interface Props {
    briefing: HallBriefing;
    unit: UnitId;
    now: HallUnitView;
    centre: Point;
    scale: number;
    chosen: boolean;
  }
  const { briefing, unit, now, centre, scale, chosen }: Props = $props();
  const { label, team, strength } = $derived(present(briefing.units[unit]));
  const boxes = $derived(Math.max(strength, now.strength ?? 0));
</script>

<g
  data-colour={briefing.teams[team]?.colour}
  style:transform="translate({centre[0]}px, {centre[1]}px) scale({scale})"
>
  {#if !now.hex}<path class="hull" d="M-58 42H58L42 62H-42z" />{/if}
  <rect class={['tile', { chosen }]} x="-38" y="-38" width="76" height="76" rx="10" />
  <text y={now.strength === null ? 2 : 6} class="name">{label}</text>
  {#if now.strength === null}
    <text y="29" class="scores">{now.combat}–{now.reliability}</text>
  {:else}
    {#each { length: boxes }, box (box)}
      <rect
        class={['box', { lost: box >= now.strength }]}
        x={-31 + (64 * box) / boxes}
        y="15"
        width={64 / boxes - 2}
        height="15"
      />
    {/each}
  {/if}
</g>

<style>
  g {
    transition: transform 0.7s ease-in-out;
  }
  .tile,
  .hull {
    fill: var(--colour);
    stroke: var(--surface);
    stroke-width: 3;
  }
  .chosen {
    stroke: var(--brass);
    stroke-width: 9;
  }
  text,
  .box {
    fill: var(--on-colour);
  }
  .name {
    font-size: 44px;
  }
  .scores {
    font-size: 26px;
  }
  .lost {
    opacity: 0.25;
  }
</style>
