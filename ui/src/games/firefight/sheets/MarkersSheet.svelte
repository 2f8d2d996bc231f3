<script lang="ts">
  import Sheet from '../../../parts/Sheet.svelte';
  import MarkerTray from '../markers/MarkerTray.svelte';
  import NoteForm from '../markers/NoteForm.svelte';
  import { usePlay } from '../play.svelte';
  import RuleButton from '../stage/RuleButton.svelte';

  const play = usePlay();
  const withEffects = $derived(play.view.markers.filter(({ effect }) => effect));
</script>

<Sheet title="Markers on the whole table" onclose={play.close}>
  <MarkerTray on="table" />
  <NoteForm on="table" />
  {#if withEffects.length > 0}
    <ul class="stack tight" aria-label="What they do">
      {#each withEffects as { id, name, colour, effect } (id)}
        <li data-colour={colour}><b class="tinted">{name}.</b> {effect}</li>
      {/each}
    </ul>
  {/if}
  <div class="row">
    <p class="grow soft">To mark one unit or building, tap it on the board.</p>
    {#if withEffects.length > 0}<RuleButton rule="markers" />{/if}
  </div>
</Sheet>
