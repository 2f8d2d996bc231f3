<script lang="ts">
  import IconButton from '../../../parts/IconButton.svelte';
  import { usePlay } from '../play.svelte';

  const { title, rule, onback }: { title: string; rule: string; onback?: () => unknown } = $props();
  const play = usePlay();
</script>

{#if onback}<IconButton icon="back" label="Back" keys="Escape" onclick={onback} />{/if}
<h2 class="grow">{title}</h2>
<IconButton icon="help" label="The rule" onclick={() => play.open({ name: 'rules', rule })} />

<style>
  h2 {
    padding: 0.2rem 0;
    font-size: 1.2rem;
  }
  h2:first-child {
    padding-left: 0.6rem;
  }
</style>
