<!-- A token from the bag, in the colour of the side around it. Its size is `--token`. -->
<script lang="ts">
  import { bodies } from '../forces/drawings';
</script>

<svg viewBox="0 0 40 40" aria-hidden="true">
  <circle cx="20" cy="20" r="20" />
  <circle class="rim" cx="20" cy="20" r="17.2" pathLength="16" />
  <path d={bodies.fit} transform="translate(13.5 8.5) scale(0.8)" />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--token);
    fill: var(--colour);
    filter: drop-shadow(0 1px 2px #0005);
  }
  .rim {
    fill: none;
    stroke: var(--on-colour);
    stroke-dasharray: 1;
    stroke-opacity: 0.7;
    stroke-width: 2;
  }
  path {
    fill: var(--on-colour);
  }
</style>
