<!-- A building's front, as it stands now. -->
<script lang="ts">
  import type { Model } from '../../api/wire';

  interface Props {
    model: Model;
    ruined?: boolean;
    burning?: boolean;
    gutted?: boolean;
  }
  const { model, ruined = false, burning = false, gutted = false }: Props = $props();
  const floors = $derived(Math.min(model.storeys, 3));
  const top = $derived(44 - (floors === 3 ? 30 : 6 + floors * 10));
  const rows = $derived(
    Array.from({ length: floors }, (_, floor) => top + 3 + (floor * (42 - top)) / floors),
  );
</script>

<svg viewBox="0 0 48 46" class={[model.material, { gutted }]} aria-hidden="true">
  {#if ruined}
    <path class="wall" d="M6 44V24l5 3 3-5 4 10 6 2 3 5 5-8 4 2 2-6 4-2v19z" />
    <path class="opening" d="M10 33h5v6h-5z" />
    <path class="roof" d="M17 44l4-4 5 2 4-2 6 4z" />
  {:else}
    <rect class="wall" x="6" y={top} width="36" height={44 - top} />
    <path class="roof" d={model.reinforced_roof ? `M3 ${top}v-5h42v5z` : `M2 ${top}l9-11h26l9 11z`} />
    {#each rows as y, floor (floor)}
      {#each floor === floors - 1 ? [11, 32] : [11, 21.5, 32] as x (x)}
        <rect
          class="opening"
          {x}
          y={model.prepared ? y + 2 : y}
          width="5"
          height={model.prepared ? 1.6 : 5.5}
        />
      {/each}
    {/each}
    <path class="opening" d="M21 44v-9h6v9z" />
  {/if}
  {#if burning}
    <g class="flames">
      <path
        fill="#d9431a"
        d="M25 1c2 7 10 9 10 17 2-1 3-3 3-5 6 8 2 19-13 19S7 20 13 11c0 3 2 5 3 6 0-7 7-9 9-16z"
      />
      <path fill="#f7c041" d="M25 14c1 5 7 6 7 11 0 8-14 8-14 0 0-4 6-6 7-11z" />
    </g>
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: var(--house, 3rem);
    --wall: #c9c2b0;
    --roof: #56606b;
  }
  .wood,
  .sod {
    --wall: #b58852;
    --roof: #cdb25e;
  }
  .brick {
    --wall: #bd7256;
  }
  .mud {
    --wall: #dcbf8c;
    --roof: #a9824f;
  }
  .gutted {
    --wall: #47433e;
    --roof: #2a2825;
  }
  .wall,
  .roof {
    fill: var(--wall);
    stroke: var(--edge);
    stroke-linejoin: round;
  }
  .roof {
    fill: var(--roof);
  }
  .opening {
    fill: #2b2a26;
  }
  .flames {
    transform-origin: 50% 70%;
    animation: flicker 0.5s ease-in-out 6 alternate;
  }
  @keyframes flicker {
    to {
      scale: 0.94 1.06;
    }
  }
</style>
