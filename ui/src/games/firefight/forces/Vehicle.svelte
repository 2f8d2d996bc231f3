<script lang="ts">
  import type { Damage, VehicleKind } from '../../../api/wire';

  const { vehicle }: { vehicle: { kind: VehicleKind; weapons: unknown[]; damage?: Damage } } = $props();
  const drawings: Record<VehicleKind, { body: string; gun: string; wheels: number[]; track?: string }> = {
    truck: { body: 'M3 13h27v-6h9l6 7h5v8H3z', gun: 'M15 13V7M11 6.5h14', wheels: [11, 41] },
    carrier: {
      body: 'M5 9h31l13 8-2 3H4z',
      gun: 'M22 9V5M18 4.5h16',
      wheels: [11, 19, 27, 35, 43],
      track: 'M9 19h35a4 4 0 010 8H9a4 4 0 010-8z',
    },
    tank: {
      body: 'M3 14h11l3-8h15l4 8h9l6 5H2z',
      gun: 'M33 9.5h24',
      wheels: [9, 17, 25, 33, 41],
      track: 'M7 19h37a4 4 0 010 8H7a4 4 0 010-8z',
    },
  };
  const { body, gun, wheels, track } = $derived(drawings[vehicle.kind]);
</script>

<svg viewBox="0 0 60 28" class={{ destroyed: vehicle.damage?.destroyed }} aria-hidden="true">
  {#if vehicle.weapons.length > 0}<path class="gun" d={gun} />{/if}
  <path d={body} />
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
