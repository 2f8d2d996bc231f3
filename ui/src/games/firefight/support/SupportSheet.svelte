<!-- One asset: calling it, the call that is on its way, and its corrections. -->
<script lang="ts">
  import type { AimPoint, AssetId, AssetView, UnitId } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import Select from '../../../parts/Select.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import TextForm from '../../../parts/TextForm.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import MapInset from '../map/MapInset.svelte';
  import { usePlay } from '../play.svelte';
  import RuleButton from '../stage/RuleButton.svelte';
  import Places from './Places.svelte';

  const { asset: id, unit }: { asset: AssetId; unit?: UnitId } = $props();
  const play = usePlay();
  const asset = $derived(play.view.support[id] as AssetView);
  const side = $derived(play.side(asset.side));
  const callers = $derived(side.solo ? [] : asset.callers);
  let picked = $state<UnitId>();
  const caller = $derived(
    callers.find((it) => it === (picked ?? unit)) ?? (callers.length === 1 ? callers[0] : undefined),
  );
  const targets: AimPoint[] = $derived([
    ...play.view.village.buildings.map(({ id }) => ({ building: id })),
    ...asset.targets.map((unit) => ({ unit })),
    ...[...new Set(play.view.objectives.map(({ name }) => name))].map((place) => ({ place })),
  ]);
  /** Fetched when its side asks, and gone when the sheet closes. */
  let peeked = $state<string | null>();

  async function peek(): Promise<void> {
    peeked = (await attempt(play.battle.peek({ side: asset.side })))?.view.support[id]?.coming?.target;
  }

  async function call(unit: UnitId, target?: AimPoint): Promise<void> {
    if (await play.order({ type: 'call', unit, asset: id, target })) play.close();
  }
</script>

<svelte:document onvisibilitychange={() => (peeked = undefined)} />

<Sheet title={asset.name} colour={side.colour} onclose={play.close}>
  <div class="row">
    <p class="grow">{asset.effect} <b>{asset.left} left. {asset.radio ? `${asset.radio}.` : ''}</b></p>
    <RuleButton rule="support" />
  </div>
  {#if asset.is_too_late && callers.length > 0}<p><b>The battle would end before it came.</b></p>{/if}
  {#if asset.coming}
    {const target = $derived(asset.coming.target ?? peeked)}
    <p class="display coming">It comes {asset.coming.when}{target ? `, on ${target}` : ''}.</p>
    {#if !target && asset.kind !== 'flare' && play.keepsSecretsOf(side.id)}
      <button class="button" onclick={peek}><Icon name="eye" />{side.name} only: show the target</button>
    {/if}
  {:else if caller !== undefined}
    {#if callers.length > 1}
      <Select
        label="Called by"
        options={callers.map((it) => [it, play.unit(it).label] as const)}
        value={caller}
        onchange={(it) => (picked = it)}
      />
    {:else}
      <p>{play.unit(caller).label} calls, in place of firing.</p>
    {/if}
    {#if asset.kind === 'flare'}
      <button class="button primary" onclick={() => call(caller)}>Send it up</button>
    {:else}
      <h3 class="label">The secret target{play.own ? '' : ': the other side should look away'}</h3>
      {#if play.view.map}
        <MapInset
          view={play.view}
          map={play.view.map}
          label="The target on the map"
          ontap={(at) => call(caller, { at })}
        />
      {/if}
      <Places label="Target" places={targets} onpick={(target) => call(caller, target)} />
      <TextForm
        label="Or a place, in your own words"
        value=""
        action="Call"
        onsubmit={(place) => call(caller, { place })}
      />
    {/if}
  {:else if callers.length > 0}
    <h3 class="label">Who calls, in place of firing?</h3>
    <Places
      label="Caller"
      places={callers.map((unit) => ({ unit }))}
      onpick={(it) => (picked = 'unit' in it ? it.unit : undefined)}
    />
  {:else if asset.left > 0}
    <p class="soft">{asset.called_by}</p>
  {/if}
  {#if side.ours}
    <details>
      <summary class="label">By hand</summary>
      <div class="stack tight">
        <Stepper
          label="Uses left"
          least={0}
          value={asset.left}
          onchange={(left) => play.correct({ type: 'uses', asset: id, left })}
        />
        {#if asset.coming}
          <Stepper
            label="Rounds to go"
            least={0}
            value={asset.coming.rounds}
            onchange={(rounds) => play.correct({ type: 'delay', asset: id, rounds })}
          />
          <button class="button" onclick={() => play.correct({ type: 'delay', asset: id, rounds: null })}>
            Call it off
          </button>
        {/if}
      </div>
    </details>
  {/if}
</Sheet>

<style>
  .coming {
    color: var(--colour);
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }
  summary {
    align-content: center;
    min-height: var(--tap);
  }
</style>
