<!-- A unit's card, or with no unit an end card. Its width is `--card`. A `bare` one is too small for a name. -->
<script lang="ts">
  import type { UnitView } from '../../../api/wire';

  const { unit, bare }: { unit?: UnitView; bare?: boolean } = $props();
</script>

<span class="card display">
  <span class="face">
    <span class="value">{unit?.number ?? 'End'}</span>
    {#if !bare}<span class="name clip">{unit?.label ?? 'card'}</span>{/if}
  </span>
</span>

<style>
  .card {
    display: block;
    width: var(--card);
    padding: 0.05em;
    border-radius: 0.12em;
    aspect-ratio: var(--card-shape, 5 / 7);
    background: var(--paper);
    box-shadow:
      0 0 0 1px #0003,
      0 1px 4px #0004;
    font-size: var(--card);
  }
  .face {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    height: 100%;
    border-radius: 0.08em;
    background: var(--colour);
    color: var(--on-colour);
    text-align: center;
  }
  .value {
    align-self: center;
    font-size: 0.42em;
    line-height: 1;
  }
  .name {
    padding: 0 2px;
    font-size: max(0.2em, 0.72rem);
    line-height: 1.3;
  }
</style>
