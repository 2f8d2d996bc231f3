<script lang="ts">
  import Choice from '../../parts/Choice.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import TextField from '../../parts/TextField.svelte';
  import { useHall } from '../hall.svelte';
  import { present } from '../../parts/present';

  const { onclose }: { onclose: () => void } = $props();
  const { battle, briefing } = useHall();
  const [first, second] = briefing.sides.map(([name]) => `${name} only`);
  const sides = { all: null, first: 0, second: 1 };
  let text = $state('');
  let to = $state<keyof typeof sides>('all');

  async function announce(): Promise<void> {
    if (await battle.tell({ type: 'announce', text, side: sides[to] })) onclose();
  }
</script>

<Sheet title="Announce" {onclose}>
  <TextField label="Announcement" lines={3} value={text} onchange={(typed) => (text = typed)} />
  <Choice
    label="To"
    options={{ all: 'The whole hall', first: present(first), second: present(second) }}
    value={to}
    onchange={(it) => (to = it)}
  />
  {#snippet footer()}<button class="button primary" disabled={!text.trim()} onclick={announce}>
      Send
    </button>{/snippet}
</Sheet>
