<script lang="ts">
  import { untrack } from 'svelte';
  import type { HexTerrain, OgreCommand, OgreUnitView } from '../../../api/wire';

  import Select from '../../../parts/Select.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import TextField from '../../../parts/TextField.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { usePlay } from '../play.svelte';
  import TerrainChoice from '../TerrainChoice.svelte';
  import { typed } from '../words';
  import { mayReveal } from '../warnings';
  import Declarations from './Declarations.svelte';
  import Marks from './Marks.svelte';

  const { unit }: { unit: OgreUnitView } = $props();
  const play = usePlay();
  const side = $derived(play.side(unit.side));
  const orders = latest(() => play.battle.ask({ type: 'orders', unit: unit.id }));
  const isMoving = untrack(() => unit.can_move && play.mover === unit.id);
  let hex = $state(untrack(() => unit.hex ?? ''));
  let terrain = $state<HexTerrain>();
  let road = $state(false);
  const shown = $derived(terrain ?? (typed(hex) === (unit.hex ?? undefined) ? unit.terrain : 'clear'));

  async function place(): Promise<void> {
    // A hex with a number keeps the terrain that is known of it, unless the player says otherwise.
    const to = { unit: unit.id, hex: typed(hex), terrain: typed(hex) ? terrain : shown };
    if (unit.can_move) await play.orderAndClose({ type: 'move', ...to, road });
    else if (await play.correct({ type: 'place', ...to, hex: to.hex ?? null })) play.close();
  }

  async function give(command: OgreCommand): Promise<void> {
    if (command.type === 'launch') return play.open({ name: 'launch', unit: unit.id });
    if (command.type === 'mount' && !(await mayReveal([unit, play.unit(command.on)], 'Mount'))) return;
    await play.orderAndClose(command);
  }
</script>

{#snippet marks()}
  {#if unit.record}<Marks {unit} record={unit.record} />{/if}
{/snippet}

<Sheet title={unit.full_name} colour={side.colour} onclose={play.close}>
  <p>
    {[unit.record?.figures, unit.place, ...unit.states].filter(Boolean).join(' · ') || 'It is face down.'}
  </p>
  <Declarations unit={unit.id} />
  {#if side.ours}
    {#if orders.value?.offers.length}
      <div class="chips">
        {#each orders.value.offers as { label, command } (label)}
          <button class="button" onclick={() => give(command)}>{label}</button>
        {/each}
      </div>
    {/if}
    {#if !isMoving}{@render marks()}{/if}
    {#if unit.sites.length > 0}
      <Select
        label="Its site"
        options={unit.sites.map((it) => [it, it] as const)}
        value={unit.hex ?? ''}
        onchange={(hex) => play.orderAndClose({ type: 'move', unit: unit.id, hex })}
      />
    {:else if unit.fate === null}
      <form class="stack" aria-label="Where it is" onsubmit={(event) => (event.preventDefault(), place())}>
        <div class="row">
          <TextField label="Hex, if you use numbers" bind:value={hex} />
          {#if unit.can_close}<Toggle label="By road" bind:on={road} />{/if}
        </div>
        <TerrainChoice label="Terrain" hex={typed(hex)} otherwise={shown} bind:told={terrain} />
        <button class={['button', { primary: isMoving }]}>
          {unit.can_close ? 'Move there' : 'Put it there'}
        </button>
      </form>
    {/if}
    {#if isMoving}{@render marks()}{/if}
  {:else if play.view.stage.waiting === 'attacks' && play.side(play.view.stage.side).ours}
    <p class="soft">To attack it, tap an attacker first.</p>
  {/if}
</Sheet>
