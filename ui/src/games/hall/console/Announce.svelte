<script lang="ts">
  import { limits, type SideId } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import TextField from '../../../parts/TextField.svelte';
  import { useHall } from '../hall.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const hall = useHall();
  const { battle, briefing } = hall;
  const sides = briefing.sides.map(([name], side) => [side, `${name} only`] as const);
  let text = $state('');
  let side = $state<SideId | null>(null);

  async function announce(): Promise<void> {
    if (await battle.tell({ type: 'announce', text, side })) onclose();
  }
</script>

<Sheet title="Announce" {onclose}>
  <TextField label="Announcement" lines={3} longest={limits.hall.announcement} bind:value={text} />
  <Choice label="To" options={[[null, 'The whole hall'], ...sides]} bind:value={side} />
  {#if hall.view.announcements.length > 0}<h3 class="label">Up now</h3>{/if}
  {#each hall.view.announcements as it (`${it.side} ${it.number}`)}
    <div class="row tile">
      <p class="grow"><b>Turn {it.turn}{hall.audience(it)}:</b> {it.text}</p>
      <IconButton icon="trash" label="Take down: {it.text}" onclick={() => hall.takeDown(it)} />
    </div>
  {/each}
  {#snippet footer()}<button class="button primary" disabled={!text.trim()} onclick={announce}>
      Send
    </button>{/snippet}
</Sheet>

<style>
  div {
    margin-top: -0.4rem;
    padding-left: 0.6rem;
  }
  p {
    padding: 0.3rem 0;
    overflow-wrap: anywhere;
  }
</style>
