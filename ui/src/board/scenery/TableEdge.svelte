<!-- The wooden rim of the table. -->
<script lang="ts" module>
  import type { Plan } from '../../api/wire';

  export const rimOf = ({ width, depth }: Plan): number => Math.max(width, depth) / 70;
</script>

<script lang="ts">
  const { plan }: { plan: Plan } = $props();
  const rim = $derived(rimOf(plan));
  const woods = [
    [1, '#2e1d10'],
    [0.9, '#6b4526'],
    [0.62, '#84582f'],
    [0.4, '#5f3c20'],
    [0.12, '#2e1d10'],
  ] as const;
</script>

{#each woods as [share, fill] (share)}
  {const out = $derived(share * rim)}
  <rect x={-out} y={-out} width={plan.width + 2 * out} height={plan.depth + 2 * out} rx={out} {fill} />
{/each}
