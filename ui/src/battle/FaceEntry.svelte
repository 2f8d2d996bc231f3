<!-- Real dice, a tap for each face. The last one sends the roll. -->
<script lang="ts">
  import type { RollView } from '../api/wire';
  import Die from '../parts/Die.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import NumberPad from './NumberPad.svelte';

  interface Props {
    roll: Pick<RollView, 'sides' | 'groups'>;
    onresult: (result: { faces: number[] } | { typed: string }) => Promise<boolean>;
  }
  const { roll, onresult }: Props = $props();
  let faces: number[] = $state([]);
  let typed = $state('');
  // A D100 is two D10s, read as tens and units.
  const digits = $derived(roll.sides === 100);
  const groups = $derived(
    digits ? roll.groups.map((group) => ({ ...group, count: 2 * group.count })) : roll.groups,
  );
  const before = (group: number): number => groups.slice(0, group).reduce((sum, { count }) => sum + count, 0);
  const needed = $derived(before(groups.length));
  const label = $derived.by(() => {
    if (digits) return faces.length % 2 === 0 ? 'Tens' : 'Units';
    return needed === 1 ? 'The face' : `Face ${Math.min(faces.length + 1, needed)} of ${needed}`;
  });

  async function add(face: number): Promise<void> {
    if (faces.length === needed || faces.push(face) < needed) return;
    if (
      !(await onresult(digits ? { typed: faces.join('').replace(/..(?!$)/g, '$& ') } : { faces: [...faces] }))
    )
      faces.pop();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void onresult({ typed });
  }
</script>

<div class="row">
  <div class="grow groups">
    {#each groups as group, index (index)}
      <div>
        <p class="soft">{group.label}</p>
        {#each { length: group.count }, die}
          <Die sides={roll.sides} face={faces[before(index) + die]} />
        {/each}
      </div>
    {/each}
  </div>
  <IconButton
    icon="erase"
    label="Take back a face"
    keys="Backspace"
    repeats
    disabled={!faces.length}
    onclick={() => faces.pop()}
  />
</div>
<NumberPad {label} repeats from={digits ? 0 : 1} to={digits ? 9 : roll.sides} onpick={add} />
<form class="row" onsubmit={submit}>
  <input
    class="grow"
    aria-label="Faces, typed"
    placeholder={digits || needed === 1 ? 'or type it' : 'or type them: 3 5 1'}
    autocomplete="off"
    bind:value={typed}
  />
  <button class="button" disabled={!typed.trim()}>Enter</button>
</form>

<style>
  @media (max-height: 499px) {
    form {
      display: none;
    }
  }
  .groups {
    --die: 1.7rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.8rem;
  }
</style>
