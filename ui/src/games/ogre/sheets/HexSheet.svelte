<!-- One hex: who is in it, and its state. -->
<script lang="ts">
  import type { HexTerrain } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { messageOf } from '../../../shell/notices.svelte';
  import Counter from '../forces/Counter.svelte';
  import RecordSheet from '../forces/RecordSheet.svelte';
  import { usePlay } from '../play.svelte';
  import { terrains } from '../words';

  const { label }: { label: string } = $props();
  const play = usePlay();
  const asked = latest(() => (void play.battle.now.step, play.battle.ask({ type: 'hex', hex: label })));
  const inCity = $derived(play.view.city?.hexes.find((it) => it.label === label));
  const hex = $derived(inCity ?? asked.value?.hex);
  const grounds = $derived({
    ...(inCity ? { town: 'Town', rubble: 'Rubble' } : terrains),
    crater: 'Crater',
  } as Record<HexTerrain, string>);
  const units = $derived(play.standing((it) => it.hex === hex?.label));
  const hall = $derived(hex?.hall ? units.find((it) => it.record?.class === 'building') : undefined);

  function set(change: { terrain?: HexTerrain; damaged?: boolean; panic?: boolean }): unknown {
    if (!hex) return;
    const { terrain, damaged, panic } = { ...hex, ...change };
    return play.correct({ type: 'hex', hex: label, terrain, damaged, panic });
  }

  function aimAtHex(): void {
    play.target = { type: 'hex', feature: 'terrain', hex: label };
    play.close();
  }

  /** A counter that has been picked is no longer wanted here. */
  function leaveIfPicked(): void {
    if (play.sheet?.name === 'hex') play.close();
  }
</script>

<Sheet title="Hex {hex?.label ?? label}" onclose={play.close}>
  {#each units as unit (unit.id)}
    <div role="presentation" data-colour={play.side(unit.side).colour} onclick={leaveIfPicked}>
      {#if unit.record?.class === 'ogre'}<RecordSheet {unit} record={unit.record} />{:else}<Counter
          {unit}
        />{/if}
    </div>
  {/each}
  {#if play.guns.length > 0}
    {#if hall}<button class="button" onclick={() => play.aim(hall)}>Fire at City Hall</button>{/if}
    <button class="button" onclick={aimAtHex}>Fire at the hex itself</button>
  {/if}
  {#if hex}
    <Choice
      label="Set by hand"
      options={grounds}
      value={hex.terrain}
      onchange={(terrain) => set({ terrain })}
    />
    <div class="row">
      {#if hex.terrain === 'town' || hex.terrain === 'forest'}
        <Toggle label="Damaged" on={hex.damaged} onchange={(damaged) => set({ damaged })} />
      {/if}
      {#if inCity}<Toggle label="In panic" on={hex.panic} onchange={(panic) => set({ panic })} />{/if}
    </div>
  {:else if asked.error}<p role="alert">{messageOf(asked.error)}</p>{/if}
</Sheet>
