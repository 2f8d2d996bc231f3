<!-- Orders, each with what it comes to or why it cannot be given. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Command, Offer } from '../../../api/wire';
  import { usePlay } from '../play.svelte';

  const { offers, children }: { offers: Omit<Offer, 'place'>[]; children?: Snippet } = $props();
  const play = usePlay();

  async function order(command: Command): Promise<void> {
    if (await play.order(command)) play.close();
  }
</script>

<div>
  {@render children?.()}
  {#each offers as { label, detail, allowed, command } (label)}
    {#if allowed}
      <button class="button" onclick={() => order(command)}>
        <b class="tinted">{label}</b> <span class="soft">{detail}</span>
      </button>
    {:else}
      <p class="soft"><b>{label}</b> {detail}</p>
    {/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.3rem;
    margin-top: 0.2rem;
  }
  div > :global(button),
  p.soft {
    display: flex;
    flex-direction: column;
    gap: 0;
    align-items: start;
    justify-content: center;
    padding: 0.3rem 0.6rem;
    font-weight: 400;
    line-height: 1.15;
    text-align: left;
  }
  .soft {
    font-size: 0.82rem;
  }
  p.soft {
    border: 1px dashed var(--line);
    border-radius: var(--radius);
  }
</style>
