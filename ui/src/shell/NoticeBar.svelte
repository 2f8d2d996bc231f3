<script lang="ts">
  import IconButton from '../parts/IconButton.svelte';
  import { notices } from './notices.svelte';

  const { floating = false }: { floating?: boolean } = $props();
</script>

{#if notices.current}
  {const { text, bad, action } = $derived(notices.current)}
  <div class={['notice row', { bad, floating }]} role={bad ? 'alert' : 'status'}>
    <p class="grow">{text}</p>
    {#if action}
      <button
        class="button"
        onclick={() => {
          action.run();
          notices.clear();
        }}
      >
        {action.label}
      </button>
    {/if}
    <IconButton icon="close" label="Dismiss" onclick={() => notices.clear()} />
  </div>
{/if}

<style>
  .notice {
    --focus: currentColor;
    flex: none;
    padding: 0.2rem 0.2rem 0.2rem 0.9rem;
    background: #26352b;
    color: #f6f0df;
  }
  .bad {
    background: #8f2717;
  }
  .floating {
    z-index: 10;
  }
  p {
    padding: 0.4rem 0;
    font-weight: 600;
    white-space: pre-line;
  }
  button {
    background: none;
  }
</style>
