<script lang="ts">
  import type { CityView } from '../../../api/wire';
  import { usePlay } from '../play.svelte';
  import CityPlan from './CityPlan.svelte';
  import { piecesIn } from './pieces';

  const { city }: { city: CityView } = $props();
  const play = usePlay();
</script>

<section aria-label="City">
  <CityPlan
    hexes={city.hexes}
    pieces={(hex) => piecesIn(play.view, hex)}
    onpick={(hex) => play.tapHex(hex)}
  />
  <p data-colour={city.run_by === null ? 'grey' : play.side(city.run_by).colour}>{city.status}</p>
</section>

<style>
  section {
    position: relative;
    height: 100%;
    padding: 0.2rem;
  }
  p {
    position: absolute;
    inset: 0.3rem auto auto 0.4rem;
    max-width: 5.5rem;
    color: var(--colour);
    font-size: 0.78rem;
    font-weight: 600;
    line-height: 1.1;
    pointer-events: none;
  }
</style>
