<script lang="ts">
  import Rank, { type FigureLook } from './Rank.svelte';

  const figure: FigureLook = $props();
</script>

<Rank figures={[figure]} />
