<!-- Some units, any of which can be ticked. It is folded away, since most attacks need none. -->
<script lang="ts">
  import type { OgreUnitView, UnitId } from '../../../api/wire';

  let {
    label,
    units,
    chosen = $bindable(),
  }: { label: string; units: OgreUnitView[]; chosen: UnitId[] } = $props();

  function toggle(id: UnitId): void {
    chosen = chosen.includes(id) ? chosen.filter((it) => it !== id) : [...chosen, id];
  }
</script>

{#if units.length > 0}
  <details>
    <summary>{label}{chosen.length > 0 ? ` (${chosen.length})` : ''}</summary>
    <div class="chips" role="group" aria-label={label}>
      {#each units as { id, full_name: name } (id)}
        <button class="button" aria-pressed={chosen.includes(id)} onclick={() => toggle(id)}>{name}</button>
      {/each}
    </div>
  </details>
{/if}
