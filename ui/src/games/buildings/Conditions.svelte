<!-- What holds for every building on the table. -->
<script lang="ts">
  import type { VillageView } from '../../api/wire';
  import TextForm from '../../parts/TextForm.svelte';
  import Toggle from '../../parts/Toggle.svelte';

  interface Props {
    village: VillageView;
    onrain: (rain: boolean) => unknown;
    onbase: (size: string) => unknown;
  }
  const { village, onrain, onbase }: Props = $props();
</script>

<div class="row">
  <div class="grow">
    <TextForm label="A figure’s base" value={village.base} action="Set" onsubmit={onbase} />
  </div>
  <Toggle label="Rain" on={village.rain} onchange={onrain} />
</div>

<style>
  .row {
    gap: 1rem;
    align-items: end;
  }
</style>
