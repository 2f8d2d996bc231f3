<!-- The way to the home screen, in a browser that gives a page no button for it. -->
<script lang="ts">
  import { backup } from '../home/backup.svelte';
  import Icon from '../parts/Icon.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import { attempt } from '../shell/notices.svelte';
  import { isWebKit } from './keeping.svelte';

  const { onclose }: { onclose: () => void } = $props();
  // An iPad calls itself a Mac.
  const isAMac = isWebKit && navigator.maxTouchPoints === 0;
</script>

<Sheet title="Keep your battles" {onclose}>
  <ol>
    {#if isAMac}
      <li>Open Safari’s <b>File</b> menu.</li>
      <li>Choose <b>Add to Dock</b>.</li>
    {:else if isWebKit}
      <li>Tap <b>Share</b>, the square with an arrow. It may be in the <b>•••</b> menu.</li>
      <li>Scroll down to <b>Add to Home Screen</b>.</li>
    {:else}
      <li>Open the browser’s menu, in a window that is not private.</li>
      <li>Choose <b>Install</b>, or <b>Add to Home screen</b>. If it has neither, back up often.</li>
    {/if}
    <li>From now on, start Adjutant by its icon.</li>
  </ol>
  {#if isWebKit}
    <p>
      <b>That copy starts empty.</b> If you have battles or armies here already, back them up now, and choose
      <b>Restore a backup</b> there.
    </p>
    <button class="button" onclick={() => attempt(backup.make())}>
      <Icon name="export" />Back up everything
    </button>
  {/if}
  <p class="soft">
    Removing the icon, or clearing the browser’s data, can erase your battles. A backup outlasts both.
  </p>
</Sheet>

<style>
  ol {
    display: grid;
    gap: 0.5rem;
    padding-left: 1.4rem;
    list-style: decimal;
  }
</style>
