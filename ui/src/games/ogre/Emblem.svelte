<!-- A scenario's picture: an Ogre on a field of hexes, coloured by its name. -->
<script lang="ts">
  import { COLUMN, ROW, shapes } from './shapes';

  const { name }: { name: string } = $props();
  const tones = ['#d9a05b', '#a9b98a', '#9fb0b8'];
  const seed = $derived([...name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0));
  const hexes = Array.from({ length: 17 * 11 }, (_, at) => {
    const [column, row] = [(at % 17) - 8, Math.floor(at / 17) - 5];
    const [x, y] = [column * COLUMN - 1, (row + (column & 1) / 2) * ROW];
    return `M${x} ${y}l.5 ${-ROW / 2}h1l.5 ${ROW / 2}-.5 ${ROW / 2}h-1z`;
  });
</script>

<svg viewBox="-4 -4 8 8" style:background={tones[seed % tones.length]} aria-hidden="true">
  <path d={hexes.join('')} />
  <path class="dark" d={hexes.filter((_, at) => (at * at + seed) % 7 < 1).join('')} />
  <path class="ogre" d={shapes.ogre} transform="translate(-3.6 -1.9) scale(0.15)" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  path {
    fill: none;
    stroke: #0003;
    stroke-width: 0.05;
  }
  .dark {
    fill: #0002;
  }
  .ogre {
    fill: #20261f;
  }
</style>
