<script lang="ts">
  import type { Difficulty } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';

  interface Props {
    value?: Difficulty;
    onchange: (difficulty: Difficulty) => unknown;
  }
  const { value = 'normal', onchange }: Props = $props();
  const meanings: Record<Difficulty, string> = {
    gentle: 'It fires at −1, and plays no special commands.',
    normal: 'It plays its best, by the same rules as you.',
    hard: 'It plays its best, and fires at +1.',
  };
</script>

<Choice
  label="Difficulty"
  options={{ gentle: 'Gentle', normal: 'Normal', hard: 'Hard' }}
  {value}
  {onchange}
/>
<p class="soft">{meanings[value]} It never sees your secrets, or the dice to come.</p>
