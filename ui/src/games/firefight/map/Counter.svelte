<!-- A unit's counter, in pixels about its centre. -->
<script lang="ts" module>
  import type { Colour, Morale, VehicleKind } from '../../../api/wire';

  export interface Face {
    number: number;
    colour: Colour;
    kind?: VehicleKind | 'squad' | 'blind' | 'civilian';
    /** The share of its figures that are fit. */
    strength?: number;
    morale?: Morale;
    /** Nobody has said where it now stands. */
    dashed?: boolean;
    spent?: boolean;
    watching?: boolean;
    /** It can be given an order. */
    ready?: boolean;
    chosen?: boolean;
  }

  export type Stress = Pick<Face, 'ready' | 'chosen'>;
</script>

<script lang="ts">
  import { icons, type IconName } from '../../../parts/icons';
  import { bodies, inPlainClothes, vehicles, weapons } from '../forces/drawings';

  const {
    number,
    colour,
    kind = 'squad',
    strength,
    morale,
    dashed,
    spent,
    watching,
    ready,
    chosen,
  }: Face = $props();
  const vehicle = $derived(
    kind === 'squad' || kind === 'blind' || kind === 'civilian' ? undefined : vehicles[kind],
  );
  const width = $derived((vehicle ? 34 : 25) + 6 * (String(number).length - 1));
  const left = $derived(-width / 2);
  const box = (out: number): Record<string, number> => ({
    x: left - out,
    y: -11.5 - out,
    width: width + 2 * out,
    height: 23 + 2 * out,
    rx: (kind === 'blind' || kind === 'civilian' ? 11.5 : 3.5) + out,
  });
  const halo = $derived(box(chosen ? 4.2 : 3.8));
</script>

{#snippet badge(x: number, tone: string, icon: IconName | 'alarm')}
  <g class="badge {tone}" transform="translate({x} -11) scale(.42)">
    <circle r="13" />
    <path transform="translate(-12 -12)" d={icon === 'alarm' ? 'M12 5v8M12 19h.1' : icons[icon]} />
  </g>
{/snippet}

<g class={['counter', { dashed, spent }]} data-colour={colour}>
  <rect
    class={['halo', { chosen, ready }]}
    x={halo.x}
    y={halo.y}
    width={halo.width}
    height={halo.height}
    rx={halo.rx}
  />
  {#if !dashed}<rect class="shadow" {...box(1.2)} transform="translate(1.2 2.4)" /><rect
      fill="#fffbea"
      {...box(1.3)}
    />{/if}
  <rect class="card" {...box(0)} />
  {#if vehicle}
    <g transform="translate({left + 2} -6.5) scale(.37)">
      <path d="{vehicle.body}{vehicle.track ?? ''}" />
      <path class="line" d={vehicle.lines ?? (vehicle.track ? vehicle.gun : '')} stroke-width="3" />
      {#each vehicle.wheels as cx (cx)}<circle
          class={{ roller: vehicle.track }}
          {cx}
          cy="22.5"
          r={vehicle.track ? 2.8 : 5}
        />{/each}
    </g>
  {:else if kind === 'blind'}
    <path
      class="line"
      transform="translate({left + 8} 0)"
      d="M-2.6-3a2.6 2.5 0 113.9 2.1C.3-.2 0 .2 0 1.4M0 5h.01"
      stroke-width="1.8"
    />
  {:else}
    <g transform="translate({left + 1.6} -9.8) scale(.58)">
      <path d={kind === 'civilian' ? inPlainClothes : bodies.fit} />
      {#if kind === 'squad'}<path class="line" d={weapons.rifle.d} stroke-width="1.8" />{/if}
    </g>
  {/if}
  <text x={-left - (kind === 'blind' ? 4.5 : 3)} y={strength === undefined ? 5 : 3.8}>{number}</text>
  {#if strength !== undefined}
    <path class="line lost" d="M{left + 4} 8.3h{width - 8}" stroke-width="2" />
    {#if strength > 0}<path class="line" d="M{left + 4} 8.3h{(width - 8) * strength}" stroke-width="2" />{/if}
  {/if}
  {#if morale && morale !== 'steady'}{@render badge(
      left + 1,
      morale,
      morale === 'pinned' ? 'alarm' : 'close',
    )}{/if}
  {#if watching || spent}{@render badge(-left - 1, 'done', watching ? 'eye' : 'check')}{/if}
</g>

<style>
  .counter {
    --face: var(--colour);
    color: var(--on-colour);
    fill: currentColor;
  }
  .spent {
    --face: color-mix(in srgb, var(--colour) 68%, #777);
  }
  .dashed {
    --face: color-mix(in srgb, var(--surface) 82%, transparent);
    color: var(--colour);
  }
  .card {
    fill: var(--face);
    stroke: currentColor;
    stroke-width: 0.9;
  }
  .dashed .card {
    stroke-width: 1.6;
    stroke-dasharray: 3.5 2.5;
  }
  .shadow {
    fill: #0b1008a0;
  }
  .roller {
    fill: var(--face);
  }
  .halo {
    fill: none;
  }
  .ready {
    fill: #fffbea99;
  }
  .chosen {
    fill: #ffd35c;
    stroke: #20261f;
  }
  .line {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
  }
  .lost {
    opacity: 0.3;
  }
  text {
    font-size: 15px;
    text-anchor: end;
  }
  .badge {
    fill: #fffbea;
    stroke: #20261f;
    stroke-width: 2;
  }
  .badge path {
    fill: none;
    stroke-width: 3.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .pinned {
    fill: #ffc233;
  }
  .broken {
    fill: #c8281a;
    stroke: #fff;
  }
</style>
