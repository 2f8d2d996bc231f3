<script lang="ts">
  import type { Damage, VehicleKind } from '../../../api/wire';
  import { vehicles } from './drawings';

  const {
    vehicle,
  }: { vehicle: { kind: VehicleKind; weapons: unknown[]; damage?: Damage; flying?: boolean } } = $props();
  const { body, gun, wheels, track, lines } = $derived(vehicles[vehicle.kind]);
</script>

<svg
  viewBox="0 0 60 28"
  class={{ destroyed: vehicle.damage?.destroyed, flying: vehicle.flying }}
  aria-hidden="true"
>
  {#if vehicle.weapons.length > 0}<path class="gun" d={gun} />{/if}
  <path d={body} />
  {#if lines}<path class="lines" d={lines} />{/if}
  {#if track}<path class="iron" d={track} />{/if}
  {#each wheels as cx (cx)}<circle
      class={track ? 'roller' : 'iron'}
      {cx}
      cy="23"
      r={track ? 2.4 : 4.4}
    />{/each}
  {#if vehicle.damage?.destroyed}<path class="smoke" d="M22 12c-8-3-5-9 0-8 1-5 9-5 10 0 6 0 6 7-1 8z" />{/if}
</svg>

<style>
  svg {
    display: block;
    height: calc(var(--figure, 1rem) * 1.4);
    fill: var(--colour);
  }
  .gun {
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linecap: round;
  }
  .lines {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-linecap: round;
  }
  .flying {
    rotate: 7deg;
  }
  .iron,
  .smoke {
    fill: var(--ink);
  }
  .roller {
    fill: var(--line);
  }
  .destroyed {
    fill: var(--edge);
  }
</style>
