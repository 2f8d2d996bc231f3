<!-- What only some shots need: the guns' load, and the face and figures that fire from a building. -->
<script lang="ts">
  import type { Aim, Preview, UnitView } from '../../../api/wire';
  import { faceOrder, faces } from '../../buildings/words';
  import Choice from '../../../parts/Choice.svelte';
  import Figure from '../forces/Figure.svelte';
  import { usePlay } from '../play.svelte';

  let { firer, preview, aim = $bindable() }: { firer: UnitView; preview: Preview; aim: Aim } = $props();
  const play = usePlay();
  const weapons = $derived(play.view.weapons);
  const windows = $derived(preview.windows);
  const loads = $derived(preview.loads.map((id) => [id, weapons[id]?.name ?? ''] as const));
  const room = $derived(windows?.room[faceOrder.indexOf(windows.face)] ?? 0);

  function pick(place: number, firing: number[]): void {
    const figures = firing.includes(place)
      ? firing.filter((other) => other !== place)
      : [...firing, place].slice(-room);
    aim = { ...aim, figures: figures.length > 0 ? figures : undefined };
  }
</script>

{#if preview.loads.length > 0}
  <Choice
    label="Load"
    bare
    options={[[undefined, 'Usual load'], ...loads]}
    value={aim.load}
    onchange={(load) => (aim = { ...aim, load })}
  />
{/if}
{#if windows}
  <Choice
    label="Face, and its free places"
    options={faceOrder.map((face, index) => [face, `${faces[face]} ${windows.room[index]}`] as const)}
    value={windows.face}
    onchange={(face) => (aim = { ...aim, face, figures: undefined })}
  />
  {#if windows.able.length > room}
    <details>
      <summary>{windows.firing.length} of {windows.able.length} fire: pick others</summary>
      <div class="row wrap">
        {#each windows.able as place (place)}
          {const figure = $derived(firer.figures[place])}
          {const weapon = $derived(weapons[figure?.weapon ?? 0])}
          <button
            class={{ firing: windows.firing.includes(place) }}
            aria-label="{place + 1}: {weapon?.name}"
            aria-pressed={windows.firing.includes(place)}
            onclick={() => pick(place, windows.firing)}
          >
            <Figure icon={weapon?.icon} leader={figure?.leader} />
          </button>
        {/each}
      </div>
    </details>
  {/if}
{/if}

<style>
  details {
    margin: -0.5rem 0;
    font-size: 0.9rem;
  }
  .row {
    gap: 0.2rem;
    margin-bottom: 0.5rem;
  }
  button {
    --figure: 1.4rem;
    display: grid;
    place-content: center;
    width: var(--tap);
    height: var(--tap);
    border: 1px dashed var(--edge);
    border-radius: 0.4rem;
  }
  .firing {
    border: 3px solid var(--colour);
    background: var(--surface);
  }
</style>
