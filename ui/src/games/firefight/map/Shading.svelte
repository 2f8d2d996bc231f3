<!-- What a unit cannot see, and where it can get to. -->
<script lang="ts">
  import type { Answer, Plan } from '../../../api/wire';
  import type { Point } from '../../../board/hexes';
  import { useLens } from '../../../board/lens';
  import { corners, disc, polygon } from '../../../board/scenery/drawing';

  interface Props {
    plan: Plan;
    from: Point;
    sight?: Extract<Answer, { type: 'sight' }>;
    reach?: Extract<Answer, { type: 'reach' }>;
  }
  const { plan, from, sight, reach }: Props = $props();
  const id = $props.id();
  const lens = useLens();
  const table = $derived(polygon(corners([0, 0], [plan.width, plan.depth])));
  const pathOf = (outlines: Point[][]): string => outlines.map(polygon).join('');
</script>

{#if sight}
  <mask id="{id}-unseen">
    {#each sight.shade as { hidden, outlines }, index (index)}
      <path d={pathOf(outlines)} fill={hidden ? '#fff' : '#000'} />
    {/each}
    {#if sight.horizon !== null}<path
        d={table + disc(from, sight.horizon)}
        fill="#fff"
        fill-rule="evenodd"
      />{/if}
  </mask>
  <path class="shade" d={table} mask="url(#{id}-unseen)" />
{/if}
{#each reach ? (['run', 'walk'] as const).filter((pace) => reach[pace].length > 0) : [] as pace (pace)}
  {const d = $derived(pathOf(reach?.[pace] ?? []))}
  <!-- The outlines overlap, so their common edge is what is left of a stroke once they are filled in. -->
  <mask id="{id}-{pace}" stroke-linejoin="round">
    <path {d} stroke="#fff" stroke-width={4 * lens.pixel} />
    <path
      {d}
      fill="currentColor"
      stroke="currentColor"
      stroke-width={0.8 * lens.pixel}
      color={pace === 'walk' ? '#484848' : '#1c1c1c'}
    />
  </mask>
  <path class={pace} d={table} mask="url(#{id}-{pace})" />
{/each}

<style>
  .shade {
    fill: #0a1020;
    opacity: 0.46;
  }
  .walk {
    fill: #fffbea;
  }
  .run {
    fill: #ffd35c;
  }
</style>
