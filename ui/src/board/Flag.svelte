<!-- An objective, flying the colour of whoever holds it. -->
<script lang="ts">
  import type { Colour } from '../api/wire';

  const { holder }: { holder: Colour | 'free' } = $props();
</script>

<g data-colour={holder === 'free' ? undefined : holder} stroke="#20261f" stroke-linejoin="round">
  <circle r="6.5" />
  <path d="M0 0v-19" stroke-width="1.8" stroke-linecap="round" />
  <path class={{ held: holder !== 'free' }} d="M0-19h13l-3.5 4.5 3.5 4.5H0z" fill="#fffbea" />
</g>

<style>
  circle {
    fill: var(--brass);
  }
  .held {
    fill: var(--colour);
  }
</style>
