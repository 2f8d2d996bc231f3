<!-- The same in every game and at every step, so that undo is always in one place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useHosting } from '../host/hosting.svelte';
  import Icon from '../parts/Icon.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import AskingBar from './AskingBar.svelte';
  import type { Battle } from './battle.svelte';
  import { pressShortcut } from './input';
  import OnShow from './OnShow.svelte';

  interface Props {
    battle: Battle;
    onmenu: () => void;
    /** Left out where the log is always in sight. */
    onlog?: () => void;
    /** In a hall, only the umpire goes back. */
    withoutUndo?: boolean;
    children: Snippet;
  }
  const { battle, onmenu, onlog, withoutUndo = false, children }: Props = $props();

  const hosting = useHosting();
</script>

<OnShow {battle} />
<svelte:window onkeydown={pressShortcut} onfocus={() => battle.refresh()} />

<header class="masthead">
  <IconButton icon="menu" label="Menu" onclick={onmenu} />
  <h1 class="clip">{battle.now.name}</h1>
  {@render children()}
  {#if hosting?.invitation}
    <button
      class="button quiet phones"
      aria-label="Phones: {hosting.connected} connected"
      onclick={() => hosting.open()}
    >
      <Icon name="phone" />{hosting.connected}
    </button>
  {/if}
  {#if onlog}<IconButton icon="log" label="Log" keys="L" onclick={onlog} />{/if}
  {#if !withoutUndo}
    <IconButton
      icon="redo"
      label="Redo"
      repeats
      keys="Control+Shift+Z Control+Y"
      disabled={!battle.now.can_redo}
      onclick={() => battle.redo()}
    />
    <IconButton
      icon="undo"
      label="Undo"
      repeats
      keys="Control+Z"
      disabled={!battle.now.can_undo}
      onclick={() => battle.undo()}
    />
  {/if}
</header>
<AskingBar {battle} />

<style>
  header {
    display: flex;
    align-items: center;
    padding: max(2px, env(safe-area-inset-top)) 2px 2px;
  }
  h1 {
    flex: 1;
    padding: 0 0.5rem;
    font-size: 1.4rem;
    line-height: 1.3;
  }
  .phones {
    gap: 0;
    padding: 0 0.5rem;
  }
  @media (max-width: 699px) {
    .phones {
      display: none;
    }
    h1 {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }
</style>
