<!-- A scenario's picture: an Ogre on a field of hexes, coloured by its name. -->
<script lang="ts">
  import type { ScenarioSummary } from '../../api/wire';
  import Board from '../../board/Board.svelte';
  import { centreOf, outline } from '../../board/hexes';
  import { silhouettes } from './forces/silhouettes';

  const { scenario }: { scenario: ScenarioSummary } = $props();
  const tones = ['#d9a05b', '#a9b98a', '#9fb0b8'];
  const seed = $derived([...scenario.name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0));
  // Not the board's cells, of which a screen of scenarios would have thousands.
  const hexes = Array.from({ length: 17 * 11 }, (_, at) => {
    const [column, row] = [(at % 17) - 8, Math.floor(at / 17) - 5];
    return outline(centreOf(column, row + (column & 1) / 2));
  });
</script>

<Board extent={[-400, -400, 800, 800]}>
  <path fill={tones[seed % tones.length]} d="M-4000-4000h8000v8000h-8000z" />
  <g stroke="#0003" stroke-width="5">
    <path fill="none" d={hexes.join('')} />
    <path fill="#0002" d={hexes.filter((_, at) => (at * at + seed) % 7 < 1).join('')} />
  </g>
  <path fill="#20261f" d={silhouettes.ogre} transform="translate(-360 -190) scale(15)" />
</Board>
