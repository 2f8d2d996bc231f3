<!-- What a squad can do for the wounded. -->
<script lang="ts">
  import type { UnitView } from '../../../api/wire';
  import { latest } from '../../../shell/latest.svelte';
  import { usePlay } from '../play.svelte';
  import OfferList from '../sheets/OfferList.svelte';
  import RuleButton from '../stage/RuleButton.svelte';

  const { unit }: { unit: UnitView } = $props();
  const play = usePlay();
  const offers = latest(async () => (await play.battle.ask({ type: 'wounded', unit: unit.id })).offers);
  const headings = $derived(new Set(offers.value?.map(({ heading }) => heading)));
</script>

{#each headings as heading (heading)}
  <section data-colour={play.side(unit.side).colour} aria-label={heading}>
    <h3 class="label">{heading}</h3>
    <OfferList offers={offers.value?.filter((it) => it.heading === heading) ?? []} />
  </section>
{/each}
{#if headings.size > 0}
  <div class="row">
    <p class="grow soft">First aid and evacuation take the place of firing.</p>
    <RuleButton rule="wounded" />
  </div>
{/if}
