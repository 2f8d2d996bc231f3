<script lang="ts">
  import Icon from '../parts/Icon.svelte';
</script>

<a class="tile row" href="#/patrol">
  <Icon name="dice" />
  <span class="grow">
    <b>Tonight’s patrol</b>
    <span class="soft">A new mission, map and hidden enemy for your force</span>
  </span>
  <Icon name="arrow" />
</a>

<style>
  a {
    gap: 0.7rem;
    min-height: var(--tap);
    padding: 0.45rem 0.8rem;
    border-left: 4px solid var(--brass);
    line-height: 1.15;
  }
  b {
    display: block;
    font: 600 1.3rem/1.1 var(--display);
  }
</style>
