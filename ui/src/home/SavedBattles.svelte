<script lang="ts">
  import { exportBattle } from '../api/files';
  import type { BattleSummary } from '../api/wire';
  import { mayEndInvitation } from '../host/ending';
  import Icon from '../parts/Icon.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import TextForm from '../parts/TextForm.svelte';
  import { attempt, notices } from '../shell/notices.svelte';
  import type { Library } from './library.svelte';

  const { library }: { library: Library } = $props();
  const FIRST_FEW = 3;
  let all = $state(false);
  let chosen = $state.raw<BattleSummary>();
  const battles = $derived(library.battles.battles);
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  async function closeAfter(work: Promise<boolean | undefined>): Promise<void> {
    if (await work) chosen = undefined;
  }

  async function remove({ id: battle, name }: BattleSummary): Promise<boolean> {
    if (!(await mayEndInvitation('Delete the battle', (invited) => invited === battle))) return false;
    const done = await library.changeBattle({ type: 'delete_battle', battle });
    const run = (): unknown => library.changeBattle({ type: 'restore_battle', battle });
    if (done) notices.show({ text: `Deleted “${name}”.`, bad: false, action: { label: 'Undo', run } });
    return done;
  }
</script>

{#if battles.length > 0}
  <section class="stack" aria-labelledby="saved">
    <h2 id="saved" class="label">Your battles</h2>
    <ul>
      {#each all ? battles : battles.slice(0, FIRST_FEW) as battle (battle.id)}
        <li class={['row tile', { finished: battle.finished }]}>
          <a class="grow" href="#/battle/{battle.id}">
            <h3 class="clip">{battle.name}</h3>
            <span class="soft"><b>{battle.status}</b> · {when.format(battle.updated)}</span>
          </a>
          <IconButton icon="more" label="More for {battle.name}" onclick={() => (chosen = battle)} />
        </li>
      {/each}
    </ul>
    {#if battles.length > FIRST_FEW && !all}
      <button class="button" onclick={() => (all = true)}>Show all {battles.length}</button>
    {/if}
  </section>
{/if}

{#if chosen}
  {const battle = $derived(chosen)}
  <Sheet title={battle.name} onclose={() => (chosen = undefined)}>
    <TextForm
      label="Name"
      value={battle.name}
      action="Rename"
      onsubmit={(name) =>
        closeAfter(library.changeBattle({ type: 'rename_battle', battle: battle.id, name }))}
    />
    <button class="button" onclick={() => closeAfter(attempt(exportBattle(battle.id)))}>
      <Icon name="export" />Export as a file
    </button>
    <button class="button danger" onclick={() => closeAfter(remove(battle))}>
      <Icon name="trash" />Delete
    </button>
  </Sheet>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 0.5rem 0.75rem;
  }
  li {
    border-left: 5px solid var(--brass);
  }
  .finished {
    border-color: var(--line);
  }
  a {
    padding: 0.55rem 0.7rem;
  }
  h3 {
    font-size: 1.3rem;
    line-height: 1.25;
  }
</style>
