<!-- A unit's record, to mark by hand. -->
<script lang="ts">
  import type { Fate, OgreCondition, OgreCorrection, OgreRecord, OgreUnitView } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { usePlay } from '../play.svelte';
  import { mayReveal } from '../warnings';

  const { unit: shown, record }: { unit: OgreUnitView; record: OgreRecord } = $props();
  const play = usePlay();
  const unit = $derived(shown.id);
  const strengths: Record<string, string> = {
    ogre: 'Treads',
    infantry: 'Squads',
    building: 'Structure points',
  };
  const conditions: Record<OgreCondition, string> = {
    fit: 'Fit',
    disabled: 'Disabled',
    bogged: 'Disabled by terrain',
    stuck: 'Stuck',
  };
  const fates: [Fate | null, string][] = [
    [null, 'In play'],
    ['destroyed', 'Destroyed'],
    ['escaped', 'Escaped'],
    ['captured', 'Captured'],
  ];
  const label = $derived(strengths[record.class]);

  async function correct(correction: OgreCorrection): Promise<void> {
    if (!shown.hidden || (await mayReveal([shown], 'Mark it'))) await play.correct(correction);
  }
</script>

<h3 class="label">Mark by hand</h3>
<section class="stack" aria-label="Mark by hand">
  {#if label}
    <Stepper
      {label}
      least={record.class === 'ogre' ? 0 : 1}
      most={record.full}
      value={record.strength}
      onchange={(strength) => correct({ type: 'strength', unit, strength })}
    />
  {/if}
  {#each record.arms as arm, weapon (weapon)}
    {#if arm.sort !== 'own'}
      <Stepper
        label={arm.name}
        least={0}
        most={arm.full}
        value={arm.left}
        onchange={(left) => correct({ type: 'weapon', unit, weapon, left })}
      />
    {/if}
  {/each}
  {#if record.most_stores > 0}
    <Stepper
      label="Internal missiles"
      least={0}
      most={record.most_stores}
      value={record.stores}
      onchange={(stores) => correct({ type: 'stores', unit, stores })}
    />
  {/if}
  <Choice
    label="Fate"
    bare
    options={fates}
    value={shown.fate}
    onchange={(fate) => correct({ type: 'fate', unit, fate })}
  />
  {#if record.class !== 'infantry' && record.class !== 'building'}
    <Choice
      label="Condition"
      bare
      options={conditions}
      value={shown.condition}
      onchange={(condition) => correct({ type: 'condition', unit, condition })}
    />
  {/if}
  {#if record.arms.length > 0}
    <Toggle
      label="It has fired"
      on={shown.has_fired}
      onchange={(fired) => correct({ type: 'fired', unit, fired })}
    />
  {/if}
  {#each play.view.mission.marks as [mark, name] (mark)}
    <Toggle
      label={name}
      on={shown.marks.includes(mark)}
      onchange={(on) => correct({ type: 'mark', unit, mark, on })}
    />
  {/each}
</section>

<style>
  section {
    gap: 0.35rem;
  }
</style>
