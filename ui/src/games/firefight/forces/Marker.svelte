<!-- A unit's colour and number, to match its marker on the table. -->
<script lang="ts">
  import type { UnitView } from '../../../api/wire';

  const { unit }: { unit: Pick<UnitView, 'number' | 'colour'> } = $props();
</script>

<b data-colour={unit.colour}>{unit.number}</b>

<style>
  b {
    display: inline-grid;
    flex: none;
    place-content: center;
    min-width: 1.45em;
    height: 1.45em;
    border-radius: 1em;
    background: var(--colour);
    color: var(--on-colour);
    font: 600 0.9em/1 var(--display);
  }
</style>
