<!-- A phone shows one force, or the buildings, at a time. -->
<script lang="ts">
  import Icon from '../../../parts/Icon.svelte';
  import { usePlay } from '../play.svelte';
  import SideHeading from './SideHeading.svelte';

  const play = usePlay();
  const burning = $derived(play.view.village.buildings.some((building) => building.burning));
</script>

<nav aria-label="Forces" class={{ mapped: play.view.map }}>
  {#if play.view.map}
    <button
      class="village"
      aria-label="Map"
      aria-pressed={play.looking === 'map'}
      onclick={() => (play.map.inFront = true)}
    >
      <Icon name="map" />
    </button>
  {/if}
  {#each play.view.sides as side (side.id)}
    <button aria-pressed={play.looking === side.id} onclick={() => play.look(side.id)}>
      <SideHeading {side} muted={play.looking !== side.id} />
    </button>
  {/each}
  <button
    class={['village', { burning }]}
    aria-label="{play.view.civilians ? 'Civilians and buildings' : 'Buildings'}{burning
      ? ', one on fire'
      : ''}"
    aria-pressed={play.looking === 'village'}
    onclick={() => play.look('village')}
  >
    <Icon name={burning ? 'flame' : play.view.civilians ? 'squad' : 'home'} />
  </button>
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-wrap: wrap;
  }
  button {
    flex: 1 1 36%;
    outline-offset: -4px;
  }
  .mapped > :not(.village) {
    flex-basis: 30%;
  }
  .village {
    display: grid;
    flex: 0 0 44px;
    place-content: center;
    min-height: 44px;
    background: var(--surface);
    box-shadow: inset 1px -1px var(--line);
  }
  .burning {
    color: var(--danger);
  }
  .village[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
