<!-- The seats that this browser has by other links, so that a wrong scan is one tap from being put right. -->
<script lang="ts">
  import type { Seat } from '../api/wire';
  import Icon from '../parts/Icon.svelte';
  import { isStillGood, passesBeside, type Pass } from './pass';

  const { from }: { from: Pass } = $props();
  const nameOf = (seat?: Seat): string =>
    seat === 'screen' ? 'the big screen' : seat === 'umpire' ? 'the umpire’s seat' : 'your seat';
</script>

{#each passesBeside(from) as pass (pass.code)}
  {#await isStillGood(pass) then isGood}
    {#if isGood}<a class="button primary" href="#{pass.code}">
        <Icon name="back" />Back to {nameOf(pass.seat)}
      </a>{/if}
  {/await}
{/each}
