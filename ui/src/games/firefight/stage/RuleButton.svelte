<script lang="ts">
  import IconButton from '../../../parts/IconButton.svelte';
  import { usePlay } from '../play.svelte';

  const { rule }: { rule: string } = $props();
  const play = usePlay();
</script>

<IconButton icon="help" label="Rule: {rule}" onclick={() => play.open({ name: 'rules', rule })} />
