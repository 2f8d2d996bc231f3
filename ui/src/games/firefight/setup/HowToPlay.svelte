<script lang="ts">
  import type { Briefing, Choices, Source } from '../../../api/wire';
  import { diceModes } from '../../../battle/words';
  import Commander from '../solo/Commander.svelte';
  import DifficultyChoice from '../solo/DifficultyChoice.svelte';
  import { drawModes, measures } from '../words';
  import Choice from '../../../parts/Choice.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import Variants from '../../../parts/Variants.svelte';
  import { prefer, preferences } from '../../../shell/preferences.svelte';
  import type { Changes } from './changes.svelte';
  import RuleSetChoice from './RuleSetChoice.svelte';

  const { briefing, source, changes }: { briefing: Briefing; source: Source; changes: Changes } = $props();
  const { choices, sides } = $derived(briefing);
  const options = {
    morale: 'Morale',
    damage_check: 'Damage check (off: every hit kills)',
    move_or_fire: 'Move or fire, not both',
    random_casualties: 'Casualties fall at random',
    simple_buildings: 'Simple buildings: cover, and no fires',
  };
  const change = (choice: Partial<Choices>): unknown => Object.assign(changes.choices, choice);
</script>

<section class="panel stack" aria-label="How you play">
  <RuleSetChoice {source} {changes} />
  <Choice label="Dice" options={diceModes} value={preferences.dice} onchange={(dice) => prefer({ dice })} />
  {#if choices.system === 'bag' || choices.system === 'cards'}
    <Choice
      label={choices.system === 'bag' ? 'The bag' : 'The unit cards'}
      options={{ app: 'App draws', real: 'Real draws' }}
      value={choices.draws}
      onchange={(draws) => change({ draws })}
    />
  {/if}
  <Choice
    label="Ranges"
    options={measures}
    value={choices.measure}
    onchange={(measure) => (prefer({ measure }), change({ measure }))}
  />
  <Choice
    label="Special commands"
    options={drawModes}
    value={choices.specials}
    onchange={(specials) => change({ specials })}
  />
  <Toggle
    label="Play on the map"
    hint="Range, sight and cover from where the counters stand"
    on={changes.isOnTheMap}
    onchange={(map) => prefer({ map })}
  />
  {#if changes.variants}<Variants
      variants={changes.offered}
      bind:chosen={() => changes.variants ?? [], (ids) => (changes.variants = ids)}
    />{/if}
  <details open={sides.some((it) => it.solo)}>
    <summary>Play against the app</summary>
    <div class="stack">
      <p class="soft">
        Give a side a temperament, and the app commands it. You move its models. With no map, you also tell it
        what they can see.
      </p>
      {#each sides as { name }, side (side)}
        <Commander
          side={name}
          value={changes.solo[side] ?? null}
          onchange={(it) =>
            (changes.solo = sides.map((_, at) => (at === side ? it : (changes.solo[at] ?? null))))}
        />
      {/each}
      {#if changes.solo.some(Boolean)}
        <DifficultyChoice value={preferences.difficulty} onchange={(difficulty) => prefer({ difficulty })} />
      {/if}
    </div>
  </details>
  <details>
    <summary>Optional rules</summary>
    {#each Object.keys(options) as (keyof typeof options)[] as option (option)}
      <Toggle label={options[option]} on={choices[option]} onchange={(on) => change({ [option]: on })} />
    {/each}
  </details>
</section>

<style>
  details {
    margin: -0.4rem 0 -0.6rem;
  }
</style>
