<!-- On a target's tile: what the map says of it, from the selected unit. -->
<script lang="ts">
  import type { Sighted } from '../../../api/wire';
  import { percent } from '../../../parts/numbers';
  import { sights } from './places';

  const { sighted }: { sighted: Sighted } = $props();
  const { distance, sight = 'clear' } = $derived(sighted.measured);
</script>

<b>
  {distance}{sight === 'clear' ? '' : `, ${sights[sight]}`}{sighted.chance === null || sight === 'blocked'
    ? ''
    : `, ${percent(sighted.chance)}`}
</b>

<style>
  b {
    color: var(--ink);
  }
</style>
