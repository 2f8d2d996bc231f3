<script lang="ts">
  import type { Attack, Feature, HexTerrain, OgreTarget, UnitId } from '../../../api/wire';
  import Panel from '../../../battle/Panel.svelte';
  import Choice from '../../../parts/Choice.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import TextField from '../../../parts/TextField.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { messageOf } from '../../../shell/notices.svelte';
  import CityPlan from '../city/CityPlan.svelte';
  import { usePlay } from '../play.svelte';
  import TerrainChoice from '../TerrainChoice.svelte';
  import { typed } from '../words';
  import Faces from './Faces.svelte';
  import Heading from './Heading.svelte';
  import Odds from './Odds.svelte';
  import UnitChips from './UnitChips.svelte';

  const play = usePlay();
  const features: Record<Feature, string> = {
    terrain: 'Town or forest',
    road: 'Road',
    stream_bridge: 'Stream bridge',
    river_bridge: 'River bridge',
  };
  const { target }: { target: OgreTarget } = $props();
  let terrain = $state<HexTerrain>();
  let beside = $state.raw<UnitId[]>([]);
  let group = $state.raw<UnitId[]>([]);
  let in_range = $state(false);
  let stun = $state(false);
  // A hex with no number is only what the player says that it is.
  const isBare = $derived(target.type === 'hex' && target.feature === 'terrain' && !target.hex);
  const ground = $derived(terrain ?? (isBare ? 'town' : undefined));
  const attack: Attack = $derived({
    guns: play.guns,
    target,
    terrain: ground,
    beside,
    group,
    in_range,
    stun,
  });
  const asked = latest(() => play.battle.ask({ type: 'attack', attack }));
  const preview = $derived(asked.value);
  const refusal = $derived(asked.error ? messageOf(asked.error) : preview?.refusal);
  const [main, ...others] = $derived(preview?.odds ?? []);
  const side = $derived(play.side(play.view.stage.side));
  const unit = $derived(target.type === 'hex' ? undefined : play.unit(target.unit));
  const hex = $derived(target.type === 'hex' ? target.hex : unit?.hex);
  const firers = $derived([...new Set(play.guns.map((gun) => play.unit(gun.unit).name))]);
  const byFace = $derived(side.dice !== 'app' && new Set(main?.faces).size > 1);
  const onFoot = $derived(play.standing((it) => it.id !== unit?.id && it.aboard === null));

  // Terrain has no name of its own, so it takes no capital in mid-sentence.
  const victim = $derived(
    unit
      ? (main?.victim ?? unit.full_name)
      : main
        ? main.victim.charAt(0).toLowerCase() + main.victim.slice(1)
        : 'terrain',
  );

  const fire = (face?: number): Promise<boolean> => play.order({ type: 'attack', attack, face });
</script>

<Panel label="Attack" colour={side.colour}>
  {#snippet heading()}
    <Heading
      title="{firers.length > 1 ? `${firers.length} units` : firers[0]} at {victim}"
      rule={play.inOverrun ? 'overrun' : 'fire'}
      onback={() => (play.target = undefined)}
    />
  {/snippet}
  {#snippet facts()}
    {#if main}<Odds odds={main} sums={preview?.sums} />{/if}
    {#if main && !byFace && new Set(main.faces).size > 1}<Faces faces={main.faces} />{/if}
    {#if refusal}<p class="wrong" role="alert">{refusal}</p>{/if}
    {#if preview?.out_of_range}<div>
        <Toggle label="It is in range on the board" bind:on={in_range} />
      </div>{/if}
    {#each preview?.notes ?? [] as note (note)}<p class="soft">{note}</p>{/each}
    {#each others as odds, index (index)}<Odds {odds} />{/each}
    {#if target.type === 'hex'}
      {const at = $derived(target)}
      {#each play.view.mission.zones as [name, hexes] (name)}
        <CityPlan
          {hexes}
          chosen={at.hex ?? undefined}
          onpick={(hex) => (play.target = { ...at, hex })}
          height="15rem"
        />
      {/each}
      <Choice
        label="What"
        bare
        options={features}
        value={at.feature}
        onchange={(feature) => (play.target = { ...at, feature })}
      />
      <div class="row">
        <TextField
          label="Its hex, if you use numbers"
          value={at.hex ?? ''}
          onchange={(text) => (play.target = { ...at, hex: typed(text) })}
        />
        <Toggle
          label="Own hex"
          on={at.own_hex ?? false}
          onchange={(own_hex) => (play.target = { ...at, own_hex })}
        />
      </div>
      {#if isBare}
        <div>
          <Toggle
            label="It is damaged already"
            on={at.damaged ?? false}
            onchange={(damaged) => (play.target = { ...at, damaged })}
          />
        </div>
      {/if}
    {/if}
    <details>
      <summary>Attackers ({play.guns.reduce((sum, { count }) => sum + count, 0)})</summary>
      <div class="chips" role="group" aria-label="Attackers">
        {#each play.standing((it) => it.side === side.id) as firer (firer.id)}
          {#each firer.record?.arms ?? [] as arm, weapon (weapon)}
            {#if arm.ready > 0}
              {const count = $derived(play.count(firer.id, weapon))}
              <button class="button" aria-pressed={count > 0} onclick={() => play.pickGun(firer, weapon)}>
                {firer.name}{arm.sort === 'own' ? '' : ` ${arm.name.toLowerCase()}`}{arm.ready > 1
                  ? ` · ${count} of ${arm.ready}`
                  : ''}
              </button>
            {/if}
          {/each}
        {/each}
      </div>
    </details>
    {#if !play.inOverrun}
      <UnitChips
        label="Also in the hex"
        units={onFoot.filter((it) => !hex || it.hex !== hex)}
        bind:chosen={beside}
      />
      {#if unit?.record?.class === 'infantry'}
        <UnitChips
          label="Defends with it"
          units={onFoot.filter(
            (it) => it.side === unit.side && it.hex === unit.hex && it.record?.class === 'infantry',
          )}
          bind:chosen={group}
        />
      {/if}
    {/if}
  {/snippet}

  {#if preview?.warning}<p class="warning" role="alert">{preview.warning}</p>{/if}
  {#if !play.inOverrun}
    <TerrainChoice
      label="The target’s terrain"
      bare
      {hex}
      otherwise={ground ?? unit?.terrain ?? 'clear'}
      bind:told={terrain}
    />
  {/if}
  {#if play.view.stuns && unit && !play.inOverrun}
    <Toggle label="Stun: spillover alone" bind:on={stun} />
  {/if}
  {#if byFace && main && !refusal}
    <Faces faces={main.faces} onpick={fire} />
  {:else}
    <button
      class="button primary tall"
      aria-keyshortcuts="F"
      disabled={!preview || Boolean(refusal)}
      onclick={() => fire()}
    >
      <Icon name="target" />Fire
    </button>
  {/if}
</Panel>

<style>
  .warning {
    padding: 0.2rem 0.5rem;
    border-radius: var(--radius);
    background: var(--warn-ground);
    font-weight: 600;
  }
</style>
