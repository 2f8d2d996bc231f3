<script lang="ts">
  import Icon from '../parts/Icon.svelte';

  const { reminders }: { reminders: string[] } = $props();
</script>

{#each reminders as reminder, index (index)}<p><Icon name="warning" />{reminder}</p>{/each}

<style>
  p {
    --icon: 0.9rem;
    display: flex;
    gap: 0.25rem;
    align-items: center;
    margin-bottom: 0.15rem;
    color: var(--warn);
    font-size: 0.8rem;
    line-height: 1.1;
  }
  @media (min-width: 700px) and (min-height: 600px) {
    p {
      margin-bottom: 0.3rem;
      font-size: 0.95rem;
    }
  }
</style>
