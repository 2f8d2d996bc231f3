<script lang="ts">
  import { icons, type IconName } from './icons';

  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d={icons[name]} stroke-width={name === 'more' ? 3.5 : 2} />
</svg>

<style>
  svg {
    flex: none;
    width: var(--icon, 1.35rem);
    height: var(--icon, 1.35rem);
    overflow: visible;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
