<script lang="ts">
  import type { FigureFate, Health, WeaponIcon } from '../../../api/wire';
  import { bodies, cross, fates, inPlainClothes, star, weapons } from './drawings';

  interface Props {
    icon?: WeaponIcon;
    civilian?: boolean;
    leader?: boolean;
    medic?: boolean;
    health?: Health;
    fate?: FigureFate;
    picked?: boolean;
    /** How many it can take, and how many of those it has lost. */
    wounds?: number;
    lost?: number;
  }
  const {
    icon,
    civilian,
    leader = false,
    medic,
    health = 'fit',
    fate,
    picked = false,
    wounds = 1,
    lost = 0,
  }: Props = $props();
  /** More than this are one bar. */
  const MOST_PIPS = 6;
  const pips = $derived(wounds > MOST_PIPS ? undefined : '0.8 0.2');
</script>

<svg viewBox="0 0 20 28" class={[health, fate, { picked }]} aria-hidden="true">
  {#if picked}<rect x="0.75" y="0.75" width="18.5" height="26.5" rx="3" />{/if}
  <path d={fate ? fates[fate] : civilian && health === 'fit' ? inPlainClothes : bodies[health]} />
  {#if health === 'fit' && !civilian}
    {#if icon}<path class="weapon" d={weapons[icon].d} stroke-width={weapons[icon].width} />{/if}
    {#if leader}<path class="star" d={star} />{:else if medic}<path class="cross" d={cross} />{/if}
    {#if wounds > 1}
      <g class="wounds" transform="translate(2 29.6) scale({16 / wounds} 1)" stroke-dasharray={pips}>
        <path class="lost" d="M0 0h{wounds}" />
        <path d="M0 0h{wounds - lost}" />
      </g>
    {/if}
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: 0 1 var(--figure, 1rem);
    width: var(--figure, 1rem);
    min-width: 0.45rem;
    aspect-ratio: 20 / 28;
    contain: size;
    fill: var(--colour);
    overflow: visible;
  }
  .weapon {
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .star {
    fill: var(--brass);
    stroke: var(--warn);
    stroke-width: 0.6;
  }
  .wounds {
    stroke: var(--good);
    stroke-width: 3;
  }
  .lost {
    stroke: var(--danger);
    stroke-width: 1;
  }
  .wounded {
    fill: #c4700c;
  }
  .cross,
  .evacuated {
    fill: var(--good);
  }
  .left_behind {
    fill: var(--danger);
  }
  .dead {
    fill: var(--edge);
  }
  rect {
    fill: var(--warn-ground);
    stroke: var(--warn);
    stroke-width: 1.5;
  }
  .picked.dead {
    fill: var(--on-colour);
  }
  .dead rect {
    fill: var(--danger);
    stroke: var(--danger);
  }
</style>
