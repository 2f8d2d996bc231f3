<!-- What is near a blast, where hex numbers do not tell. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { limits, type Feature, type UnitId } from '../../../api/wire';
  import Panel from '../../../battle/Panel.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import Select from '../../../parts/Select.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import TextField from '../../../parts/TextField.svelte';
  import { usePlay } from '../play.svelte';
  import { typed } from '../words';
  import Heading from './Heading.svelte';

  const play = usePlay();
  const features: Record<Feature, string> = {
    terrain: 'A town or forest',
    road: 'A road or railway',
    stream_bridge: 'A stream bridge',
    river_bridge: 'A river bridge',
  };
  let hex = $state(untrack(() => play.view.stage.hex ?? ''));
  const near = $state<{ what: UnitId | Feature; hexes: number }[]>([]);
  const unplaced = $derived(
    play.standing(
      (it) => it.aboard === null && !(typed(hex) && it.hex) && !near.some(({ what }) => what === it.id),
    ),
  );
  const options = $derived<[UnitId | Feature, string][]>([
    ...unplaced.map(({ id, side, name }): [UnitId, string] => [id, `${play.side(side).name}: ${name}`]),
    ...(Object.entries(play.view.terrain_damage ? features : {}) as [Feature, string][]),
  ]);
  const nameOf = (what: UnitId | Feature): string =>
    typeof what === 'number' ? play.unit(what).full_name : features[what];

  function explode(): Promise<boolean> {
    const units = near.flatMap(({ what, hexes }): [UnitId, number][] =>
      typeof what === 'number' ? [[what, hexes]] : [],
    );
    const features = near.flatMap(({ what, hexes }): [Feature, number][] =>
      typeof what === 'string' ? [[what, hexes]] : [],
    );
    return play.order({ type: 'blast', blast: { hex: typed(hex), units, features } });
  }
</script>

<Panel label="Blast" colour={play.side(play.view.stage.side).colour}>
  {#snippet heading()}<Heading title={play.view.stage.blast ?? ''} rule={play.view.stage.rule} />{/snippet}
  {#snippet facts()}
    <div><TextField label="Its hex, if you use numbers" bind:value={hex} /></div>
    <p class="soft">
      Units with hex numbers are measured for you. Add whatever else is near, with its distance in hexes.
    </p>
    {#if !typed(hex) && play.view.mission.hex_warning}<p role="alert">
        <b>{play.view.mission.hex_warning}</b>
      </p>{/if}
    {#each near as item, index (item)}
      <div class="row">
        <div class="grow">
          <Stepper label={nameOf(item.what)} least={0} most={limits.ogre.count} bind:value={item.hexes} />
        </div>
        <IconButton
          icon="trash"
          label="Leave out {nameOf(item.what)}"
          onclick={() => near.splice(index, 1)}
        />
      </div>
    {/each}
  {/snippet}

  <Select label="Add what is near" {options} onchange={(what) => near.push({ what, hexes: 1 })} />
  <button class="button primary" onclick={explode}>Work out the blast</button>
</Panel>
