<script lang="ts">
  import type { Face, UnitView } from '../../../api/wire';
  import { count } from '../../../parts/names';
  import { faceOrder, faces as faceNames } from '../../buildings/words';
  import Icon from '../../../parts/Icon.svelte';
  import { percent } from '../../../parts/numbers';
  import { latest } from '../../../shell/latest.svelte';
  import { messageOf } from '../../../shell/notices.svelte';
  import { usePlay } from '../play.svelte';
  import Reminders from '../../../battle/Reminders.svelte';
  import { warnings } from '../words';
  import OddsChart from './OddsChart.svelte';
  import Panel from '../../../battle/Panel.svelte';
  import PlusMinus from './PlusMinus.svelte';
  import Versus from './Versus.svelte';

  const { unit, target }: { unit: UnitView; target: UnitView } = $props();
  const play = usePlay();
  /** With none picked, the map says which. */
  let picked: Face[] = $state.raw(play.view.map ? [] : ['front']);
  let modifier = $state(0);
  const assault = $derived({
    type: 'assault',
    unit: unit.id,
    target: target.id,
    faces: picked,
    modifier: modifier || undefined,
  } as const);
  const preview = latest(() => play.battle.ask(assault));
  const refusal = $derived(preview.error ? messageOf(preview.error) : preview.value?.refusal);
  const fight = $derived(preview.value?.fight);

  const reach = $derived(preview.value?.reach);
  const faces: Face[] = $derived(picked.length > 0 ? picked : (reach?.faces ?? ['front']));

  function toggle(face: Face): void {
    const others = faces.filter((other) => other !== face);
    picked = faces.includes(face) && others.length > 0 ? others : [...others, face];
  }
</script>

<Panel label="Assault" colour={play.side(unit.side).colour}>
  {#snippet heading()}<Versus from={unit.label} to={target.label} rule="assault" />{/snippet}
  {#snippet facts()}
    <Reminders reminders={warnings({ ...unit, contested: target.contested })} />
    {#if reach}
      <p class={{ wrong: !reach.within }}>
        <b>{reach.distance}</b> on the map: {reach.within ? 'within' : 'out of'} reach.
      </p>
    {/if}
    {#if refusal}
      <p class="refusal wrong" role="alert">{refusal}</p>
    {:else if preview.value?.surrenders}
      <p class="refusal tie">They are broken, and will surrender without a fight.</p>
    {:else if fight}
      {#each [fight.attacker, fight.defender] as fighter, role (role)}
        {const { label: name, side } = $derived(play.unit(fighter.unit))}
        <div class="fighter" data-colour={play.side(side).colour}>
          <p class="row">
            <b class="grow clip tinted">{name} {role === 0 ? 'attacks' : 'defends'}</b>
            <b>{count(fighter.dice, 'die', 'dice')}, {fighter.need}</b>
          </p>
          <p class="row soft">
            <span class="grow">{fighter.note}</span>
            <span><b>{percent(fighter.wins)}</b> to {role === 0 && fight.break_in ? 'break in' : 'win'}</span>
          </p>
          <OddsChart bars={fighter.losses} of="lost" />
        </div>
      {/each}
      <p class="soft tie"><b>{percent(fight.tie)}</b> that it is even, and nobody tests.</p>
    {/if}
  {/snippet}

  {#if preview.value?.faces && !preview.value.surrenders}
    <fieldset>
      <legend class="label">Faces attacked, and the attackers each allows</legend>
      <div class="row">
        {#each faceOrder as face, index (face)}
          <button class="button grow" aria-pressed={faces.includes(face)} onclick={() => toggle(face)}>
            {faceNames[face]}
            {preview.value.faces[index]}
          </button>
        {/each}
      </div>
    </fieldset>
  {/if}
  <div class="row wrap go">
    {#if !preview.value?.surrenders}<PlusMinus
        rolls={[{ label: 'Attack', value: modifier, set: (it) => (modifier = it) }]}
      />{/if}
    <button
      class="button primary grow"
      aria-keyshortcuts="F"
      disabled={!fight || !!refusal}
      onclick={() => play.order(assault)}
    >
      <Icon name="swords" />{preview.value?.surrenders ? 'Take them prisoner' : 'Go in'}
    </button>
  </div>
</Panel>

<style>
  .fighter {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    max-height: 15rem;
  }
  .tie {
    text-align: center;
  }
  .refusal {
    margin: auto;
  }
  fieldset .row {
    gap: 0.25rem;
    margin-top: 0.2rem;
  }
  fieldset button {
    padding: 0;
  }
  .go {
    gap: 0.25rem;
  }
  .primary {
    min-height: 3.2rem;
  }
</style>
