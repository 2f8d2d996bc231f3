<script lang="ts">
  import App from '../App.svelte';
  import Frame from '../shell/Frame.svelte';
  import Porch from '../shell/Porch.svelte';
  import { engine } from './engine.svelte';
  import KeepingNote from './KeepingNote.svelte';
  import { keeping } from './keeping.svelte';
  import { offerShared } from './shared';

  $effect(() => {
    if (engine.state !== 'running') return;
    keeping.begin();
    // A browser that keeps no caches has had nothing shared with it.
    offerShared().catch(() => undefined);
  });
</script>

{#if engine.state === 'running'}
  <App>{#snippet atHome()}<KeepingNote />{/snippet}</App>
{:else if engine.state === 'starting'}
  <Frame><Porch title="Adjutant"><p role="status">Setting up the table…</p></Porch></Frame>
{:else}
  {const { title, text, elsewhere } = $derived(engine.state)}
  <Frame>
    <Porch {title}>
      <p class="panel" role="alert">{text}</p>
      <button class="button primary" onclick={() => engine.start(elsewhere)}>
        {elsewhere ? 'Use it here' : 'Try again'}
      </button>
    </Porch>
  </Frame>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
