<!-- One hex of the city: who is in it, and its state. -->
<script lang="ts">
  import type { HexTerrain, HexView } from '../../api/wire';
  import Choice from '../../parts/Choice.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import Counter from '../forces/Counter.svelte';
  import RecordSheet from '../forces/RecordSheet.svelte';
  import { usePlay } from '../play.svelte';

  const { label }: { label: string } = $props();
  const play = usePlay();
  const hex = $derived(play.view.city?.hexes.find((it) => it.label === label) as HexView);
  const states = { town: 'Whole', damaged: 'Damaged', rubble: 'Rubble', crater: 'Crater' };
  const ground = $derived(hex.damaged ? 'damaged' : (hex.terrain as keyof typeof states));
  const units = $derived(play.standing((it) => it.hex === label));
  const hall = $derived(hex.hall ? units.find((it) => it.record?.class === 'building') : undefined);

  function set(to: keyof typeof states, panic: boolean): Promise<boolean> {
    const terrain: HexTerrain = to === 'damaged' ? 'town' : to;
    return play.correct({ type: 'hex', hex: label, terrain, damaged: to === 'damaged', panic });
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

<Sheet title="Hex {label}" onclose={play.close}>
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
  <Choice label="Set by hand" options={states} value={ground} onchange={(to) => set(to, hex.panic)} />
  <div><Toggle label="In panic" on={hex.panic} onchange={(panic) => set(ground, panic)} /></div>
</Sheet>
