<script lang="ts">
  import type { CityView, Colour } from '../../../api/wire';
  import { usePlay } from '../play.svelte';
  import CityPlan from './CityPlan.svelte';

  const { city }: { city: CityView } = $props();
  const play = usePlay();

  function pieces(hex: string): { name: string; mark: string; colour: Colour }[] {
    const units = play.standing(
      (it) => it.hex === hex && it.aboard === null && it.record?.class !== 'building',
    );
    return units.map(({ full_name, number, side }) => ({
      name: full_name,
      mark: String(number),
      colour: play.side(side).colour,
    }));
  }
</script>

<section aria-label="City">
  <CityPlan hexes={city.hexes} {pieces} onpick={(hex) => play.tapHex(hex)} />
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
