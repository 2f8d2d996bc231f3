<script lang="ts">
  import type { Damage, VehicleKind } from '../../../api/wire';

  const {
    vehicle,
  }: { vehicle: { kind: VehicleKind; weapons: unknown[]; damage?: Damage; flying?: boolean } } = $props();
  const drawings: Record<
    VehicleKind,
    { body: string; gun: string; wheels: number[]; track?: string; lines?: string }
  > = {
    truck: { body: 'M3 13h27v-6h9l6 7h5v8H3z', gun: 'M15 13V7M11 6.5h14', wheels: [11, 41] },
    carrier: {
      body: 'M5 9h31l13 8-2 3H4z',
      gun: 'M22 9V5M18 4.5h16',
      wheels: [11, 19, 27, 35, 43],
      track: 'M9 19h35a4 4 0 010 8H9a4 4 0 010-8z',
    },
    helicopter: {
      body: 'M2 6h3l3 5 19-1 3-4h11c8 1 13 6 13 11 0 3-3 4-7 4H30l-5-6-20-1z',
      gun: 'M38 16h-9',
      wheels: [],
      lines: 'M14 2.5h44M36 2.5v4M33 21v5M45 21v5M27 26h23l3-2',
    },
    tank: {
      body: 'M3 14h11l3-8h15l4 8h9l6 5H2z',
      gun: 'M33 9.5h24',
      wheels: [9, 17, 25, 33, 41],
      track: 'M7 19h37a4 4 0 010 8H7a4 4 0 010-8z',
    },
  };
  const { body, gun, wheels, track, lines } = $derived(drawings[vehicle.kind]);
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
