<script lang="ts">
  import type { ScenarioFile } from '../../../api/wire';
  import Board from '../../../board/Board.svelte';
  import { nthColour } from '../../../workshop/rosters/units';

  const { file, style }: { file: ScenarioFile; style?: string } = $props();
  const sides = $derived(
    file.sides.map(({ id, name, colour }, at) => ({ id, name, colour: colour ?? nthColour(at) })),
  );
</script>

{#if file.table}<div><Board label="Plan of the table" plan={file.table} {sides} {style} /></div>{/if}
