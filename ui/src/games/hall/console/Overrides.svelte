<!-- Any value on the map, set by hand. In a preview it is set for the end of the turn. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HallBoard, HallCorrection, HallHex } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';
  import Select from '../../../parts/Select.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import { useHall } from '../hall.svelte';
  import { present } from '../../../parts/present';

  interface Props {
    board: HallBoard;
    /** Opens what is in it. */
    hex?: HallHex;
    inPreview: boolean;
    onclose: () => void;
  }
  const { board, hex, inPreview, onclose }: Props = $props();
  const hall = useHall();
  const { briefing } = hall;
  const ashore = briefing.hexes
    .filter(({ terrain }) => terrain !== 'sea')
    .map(({ hex }): [string, string] => [hex, hex]);
  const holders = briefing.sides.map(([name], side) => [side, name] as const);
  // Settled as it opens, so that a unit does not vanish from the sheet when it is moved.
  const there = untrack(() => board.units.flatMap((it, unit) => (it.hex === hex ? [unit] : [])));
  const isNarrowed = untrack(() => there.length > 0 || briefing.sites.some((it) => it.hex === hex));

  function set(correction: HallCorrection): Promise<boolean> {
    const isOfTheTurn = inPreview && correction.type !== 'last_turn';
    return hall.battle.tell(
      isOfTheTurn
        ? { type: 'amend', amendment: { type: 'value', correction } }
        : { type: 'correct', correction },
    );
  }
</script>

<Sheet title={isNarrowed ? `Override ${hex}` : 'Override'} {onclose}>
  <p class="soft">
    {inPreview
      ? 'These are the values after the turn. They take effect when you publish it.'
      : 'A change takes effect at once, and is logged.'}
    A team’s stocks are set at its desk.
  </p>
  {#if !isNarrowed}
    {#each briefing.sides as [name], side (side)}
      <Stepper
        label="{name} support"
        value={board.support[side] ?? 0}
        least={0}
        most={briefing.most_support}
        onchange={(value) => set({ type: 'support', side, value })}
      />
    {/each}
    <Stepper
      label="Last turn"
      value={hall.view.last_turn}
      least={Math.max(1, hall.view.turn)}
      onchange={(value) => set({ type: 'last_turn', value })}
    />
  {/if}
  {#each briefing.units as { label, name, team }, unit (unit)}
    {const now = $derived(present(board.units[unit]))}
    {#if !isNarrowed || there.includes(unit)}
      <details class="tile" open={isNarrowed} data-colour={hall.team(team).colour}>
        <summary>
          {label}
          {name}
          <span class="soft">
            {now.removed ? 'removed' : `${now.hex ?? 'afloat'}, Strength ${now.strength}`}
          </span>
        </summary>
        {#each [['Strength', 'strength'], ['Combat', 'combat'], ['Reliability', 'reliability']] as const as [what, type] (type)}
          <Stepper
            label="{label} {what}"
            value={now[type] ?? 0}
            least={type === 'combat' ? 1 : 0}
            onchange={(value) => set({ type, unit, value })}
          />
        {/each}
        <Select
          label="{label} is in"
          options={[[null, 'Afloat'], ...ashore]}
          value={now.hex}
          onchange={(to) => set({ type: 'place', unit, hex: to })}
        />
      </details>
    {/if}
  {/each}
  {#each briefing.sites as { name, hex: its }, site (site)}
    {const now = $derived(present(board.sites[site]))}
    {#if !isNarrowed || its === hex}
      <details class="tile" open={isNarrowed} data-colour={hall.colour(now.holder)}>
        <summary>{name} <span class="soft">{its}, {now.state === 'ok' ? 'intact' : now.state}</span></summary>
        <Choice
          label="State"
          options={{ ok: 'Intact', damaged: 'Damaged', destroyed: 'Destroyed' }}
          value={now.state}
          onchange={(state) => set({ type: 'site', site, ...now, state })}
        />
        <Choice
          label="Held by"
          options={[...holders, [null, 'Nobody']]}
          value={now.holder}
          onchange={(holder) => set({ type: 'site', site, ...now, holder })}
        />
      </details>
    {/if}
  {/each}
</Sheet>

<style>
  details {
    margin-top: -0.4rem;
    padding: 0 0.6rem;
    border-left: 5px solid var(--colour);
  }
  details[open] {
    padding-bottom: 0.6rem;
  }
</style>
