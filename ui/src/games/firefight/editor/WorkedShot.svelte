<!-- One shot under the rules as they stand, which the app works out again at every change. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import type { Example, ShotTest } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import Select from '../../../parts/Select.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { copyOf } from '../../../workshop/catalogue';
  import type { Place } from '../../../workshop/form/form.svelte';
  import OddsChart from '../stage/OddsChart.svelte';
  import { qualities as standardQualities } from '../words';

  const { root }: { root: Place } = $props();
  const tests: Record<ShotTest, string> = { hit: 'Hit', save: 'Save', damage: 'Damage', armour: 'Armour' };
  const weapons = $derived(root.form.namesOf('weapon') ?? []);
  const own = $derived(root.form.namesOf('quality') ?? []);
  const chosen: Example = $state({});
  let isOpen = $state(false);

  /** Whatever has been chosen, and is still there. */
  const among = (names: [string, string][], id?: string): string | undefined =>
    names.find(([it]) => it === id)?.[0];
  const example = $derived({
    ...chosen,
    weapon: among(weapons, chosen.weapon),
    firer: among(own, chosen.firer),
    target: among(own, chosen.target),
  });
  const worked = latest(() => {
    const draft = copyOf({ rules: root.at('rules')?.value, weapons: root.at('weapons')?.value });
    return call('worked_shot', { type: 'worked_shot', draft, example });
  });
  const shown = $derived(worked.error ? undefined : worked.value);
  const shot = $derived(shown?.shot);
  const SHORT = 8;
  const rolls = $derived(
    shot?.chain
      .map(({ test, need, die }) => `${tests[test]} ${need.length <= SHORT ? need : `D${die}`}`)
      .join(' · '),
  );
</script>

<section aria-label="A worked shot">
  <button class="row" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    <Icon name="target" />
    <span class="grow" aria-live="polite">
      <span class="label">A worked shot{shot ? ` at ${shot.distance}` : ''}</span>
      <b>{worked.error ? 'None, until the rules are mended' : shot ? rolls || 'No rolls' : shown?.refusal}</b>
    </span>
    {#if shot}<span class="result">
        <b class="display">{shot.expected_casualties.toFixed(1)}</b> <span class="soft">casualties</span>
      </span>{/if}
    <span class="arrow"><Icon name="back" /></span>
  </button>
  {#if isOpen && shown}
    <div class="stack tight scrolls">
      <b>{shown.title}</b>
      <ol>
        {#each shown.steps as step, at (at)}<li>{step}</li>{/each}
      </ol>
      <div class="row">
        <Select
          label="Range of the example"
          bare
          prompt="Range"
          options={shown.bands.map(({ steps, distance, need }) => [steps, `${distance}: ${need}`] as const)}
          value={shown.bands.find(({ steps }) => steps >= (shot?.steps ?? Infinity))?.steps}
          onchange={(steps) => (chosen.range = steps)}
        />
        <Select
          label="Weapon of the example"
          bare
          prompt="Weapon"
          options={weapons}
          value={example.weapon}
          onchange={(it) => (chosen.weapon = it)}
        />
        <Toggle label="Cover" on={!!chosen.cover} onchange={(it) => (chosen.cover = it)} />
      </div>
      {#if own.length > 0}
        <div class="row">
          <Select
            label="Firers"
            prompt={standardQualities.regular}
            options={own}
            value={example.firer}
            onchange={(it) => (chosen.firer = it)}
          />
          <Select
            label="Target"
            prompt={standardQualities.regular}
            options={own}
            value={example.target}
            onchange={(it) => (chosen.target = it)}
          />
        </div>
      {/if}
      {#if shot}<OddsChart bars={shot.odds.casualties} of="casualties" />{/if}
    </div>
  {/if}
</section>

<style>
  section > button {
    width: 100%;
    min-height: 3.3rem;
    line-height: 1.15;
    text-align: left;
  }
  .grow > * {
    display: block;
  }
  .result {
    display: grid;
    flex: none;
    justify-items: center;
    line-height: 1;
  }
  .display {
    color: var(--colour);
    font-size: 1.7rem;
  }
  .arrow {
    display: flex;
    flex: none;
    rotate: 90deg;
  }
  [aria-expanded='true'] .arrow {
    rotate: -90deg;
  }
  .scrolls {
    max-height: 36dvh;
    font-size: 0.92rem;
  }
  .scrolls > :global(*) {
    flex: none;
  }
</style>
