<!-- Most dropouts mend themselves in a moment. This is for one that has not. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Sheet from '../parts/Sheet.svelte';
  import WiFiAdvice from '../parts/WiFiAdvice.svelte';
  import { notices } from '../shell/notices.svelte';

  const PATIENCE_MS = 10_000;
  let isOpen = $state(false);

  onMount(() => {
    let withdraw: (() => void) | undefined;
    const action = { label: 'What to try', run: () => (isOpen = true) };
    const timer = setTimeout(() => {
      if (!notices.current) withdraw = notices.hold({ text: 'Still no answer.', bad: false, action });
    }, PATIENCE_MS);
    return () => (clearTimeout(timer), withdraw?.());
  });
</script>

{#if isOpen}<Sheet title="What to try" onclose={() => (isOpen = false)}><WiFiAdvice /></Sheet>{/if}
