<!-- By hand: whose prisoner a unit is, who escorts it, and whether it has left by an exit. -->
<script lang="ts">
  import type { Custody, PeopleView, UnitView } from '../../../api/wire';
  import Select from '../../../parts/Select.svelte';
  import { usePlay } from '../play.svelte';

  const { unit, people }: { unit: UnitView; people: PeopleView } = $props();
  const play = usePlay();
  const custody = $derived(unit.custody ?? {});
  const escorts = $derived(
    play.view.units.filter(
      ({ id, side, on_table, out }) => id === custody.escort || (on_table && !out && keepers.includes(side)),
    ),
  );
  const keepers = $derived(people.keepers.find(([id]) => id === unit.id)?.[1] ?? []);
  const team = $derived(play.view.scores.find(({ sides }) => sides.includes(unit.side))?.sides ?? []);
  /** The side that scores if it leaves. */
  const by = $derived(
    custody.escort === undefined
      ? (custody.captor ?? keepers[0] ?? (unit.civilian ? undefined : unit.side))
      : play.unit(custody.escort).side,
  );
  const isAnybodys = $derived(unit.civilian || custody.captor !== undefined);

  function set(custody: Custody): Promise<boolean> {
    return play.battle.tell({ type: 'people', does: { type: 'set', unit: unit.id, custody } });
  }
</script>

<fieldset class="stack" disabled={!isAnybodys && !play.side(unit.side).ours} aria-label="Custody">
  {#if people.prisoners && !unit.civilian && !unit.vehicle}
    <Select
      label="Prisoners of"
      options={[
        [null, 'Nobody'],
        ...play.view.sides.filter(({ id }) => !team.includes(id)).map(({ id, name }) => [id, name] as const),
      ]}
      value={custody.captor ?? null}
      onchange={(captor) => set({ captor: captor ?? undefined })}
    />
  {/if}
  {#if keepers.length > 0}
    <Select
      label="Escorted by"
      options={[[null, 'Nobody'], ...escorts.map(({ id, label }) => [id, label] as const)]}
      value={custody.escort ?? null}
      onchange={(escort) => set({ ...custody, escort: escort ?? undefined })}
    />
  {/if}
  {#if people.exits.length > 0 && by !== undefined}
    <Select
      label="Has left by"
      options={[[null, 'No exit'], ...people.exits.map((name, exit) => [exit, name] as const)]}
      value={custody.departure?.exit ?? null}
      onchange={(exit) => set({ ...custody, departure: exit === null ? undefined : { exit, by } })}
    />
  {/if}
</fieldset>
