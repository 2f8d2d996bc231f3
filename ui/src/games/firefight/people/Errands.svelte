<!-- Whom a unit can take along, and where it can leave the table. -->
<script lang="ts">
  import type { UnitView } from '../../../api/wire';
  import { latest } from '../../../shell/latest.svelte';
  import { usePlay } from '../play.svelte';
  import OfferList from '../sheets/OfferList.svelte';

  const { unit }: { unit: UnitView } = $props();
  const play = usePlay();
  const errands = latest(async () => (await play.battle.ask({ type: 'orders', unit: unit.id })).errands);
</script>

{#if errands.value}
  <section data-colour={play.side(unit.side).colour} aria-label="Escorts and exits">
    <h3 class="label">Escorts and exits</h3>
    <OfferList offers={errands.value} />
  </section>
{/if}
