<!-- Who commands a side: a player, or the app in one of its temperaments. -->
<script lang="ts">
  import type { Temperament } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';

  interface Props {
    side: string;
    value: Temperament | null;
    onchange: (temperament: Temperament | null) => unknown;
  }
  const { side, value, onchange }: Props = $props();
  const options: [Temperament | null, string][] = [
    [null, 'Player'],
    ['cautious', 'Cautious'],
    ['steady', 'Steady'],
    ['bold', 'Bold'],
  ];
</script>

<Choice label="Who commands {side}" {options} {value} {onchange} />
