<!-- The cloth on the table: patchy, flocked, and faintly ruled in steps. -->
<script lang="ts">
  import type { Ground } from '../../api/wire';
  import { chanceFrom, corners, disc, line, scatter, times } from './drawing';

  const { ground, d, ruled }: { ground: Ground; d: string; ruled: boolean } = $props();
  const id = $props.id();
  const cloths: Record<Ground, { base: string; dark: string; light: string }> = {
    grass: { base: '#97ab5f', dark: '#5f7d3c', light: '#cdd08a' },
    sand: { base: '#dfc48c', dark: '#b8935a', light: '#f5e4b8' },
    snow: { base: '#e3ebf0', dark: '#a9bfd2', light: '#ffffff' },
    paving: { base: '#b4ae9f', dark: '#878273', light: '#d6d0bf' },
  };
  const { base, dark, light } = $derived(cloths[ground]);

  // The two patterns repeat at different lengths, so that the eye finds no repeat.
  const [WIDE, FINE] = [13, 3];
  const chance = chanceFrom(3);
  const patches = scatter(corners([0, 0], [WIDE, WIDE]), 2.2, chance).flatMap(([x, y]) => {
    const [r, isDark] = [1.2 + chance() * 1.3, chance() < 0.5];
    // One that runs off an edge comes on at the other.
    return times(9, (at) => ({
      cx: x + WIDE * ((at % 3) - 1),
      cy: y + WIDE * (Math.floor(at / 3) - 1),
      r,
      isDark,
    })).filter(({ cx, cy }) => Math.min(cx, cy) > -r && Math.max(cx, cy) < WIDE + r);
  });
  const grains = (): string =>
    times(170, () => disc([chance() * FINE, chance() * FINE], 0.008 + chance() * 0.016)).join('');
  const [shaded, lit] = [grains(), grains()];
  const tufts = scatter(corners([0.1, 0.1], [FINE - 0.2, FINE - 0.2]), 0.75, chance)
    .map((at) => `${line([at])}l-.05-.07m.05 .07v-.1m0 .1l.05-.07`)
    .join('');
  const flags = times(
    12,
    (row) =>
      `M0 ${row / 4}h3${times(6, (at) => `M${at / 2 + (row % 2 ? 0.35 : 0.1)} ${row / 4}v.25`).join('')}`,
  ).join('');
</script>

<defs>
  {#each [dark, light] as colour, index (index)}
    <radialGradient id="{id}-{index}">
      <stop stop-color={colour} stop-opacity=".42" /><stop offset="1" stop-color={colour} stop-opacity="0" />
    </radialGradient>
  {/each}
  <pattern id="{id}-patches" width={WIDE} height={WIDE} patternUnits="userSpaceOnUse">
    <rect x="-1" y="-1" width={WIDE + 2} height={WIDE + 2} fill={base} />
    {#each patches as { isDark, ...circle }, index (index)}
      <circle {...circle} fill="url(#{id}-{isDark ? 0 : 1})" />
    {/each}
  </pattern>
  <pattern id="{id}-flock" width={FINE} height={FINE} patternUnits="userSpaceOnUse">
    <path d={shaded} fill={dark} opacity=".5" /><path d={lit} fill={light} opacity=".6" />
    {#if ground === 'grass'}<path d={tufts} stroke={dark} stroke-width=".02" opacity=".8" />{/if}
    {#if ground === 'paving'}<path d={flags} stroke={dark} stroke-width=".018" opacity=".55" />{/if}
    {#if ruled}<path
        d="M.01 0v3m1 0V0m1 0v3M0 .01h3m0 1H0m0 1h3"
        stroke="#20261f24"
        stroke-width=".022"
      />{/if}
  </pattern>
</defs>
<path {d} fill={base} />
<path {d} fill="url(#{id}-patches)" />
<path {d} fill="url(#{id}-flock)" />
