<!-- The list of a player's rosters, rule sets or scenarios. -->
<script lang="ts" module>
  import type { IconName } from '../parts/icons';

  export interface Shelved {
    id: number;
    name: string;
    detail: string;
    warning?: string;
  }
  export interface Lists {
    kept: Shelved[];
    deleted: Shelved[];
  }
  /** It gives false if the player thought better of it. */
  export type Deed = [IconName, string, (item: Shelved) => Promise<unknown>];
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Deleted from '../parts/Deleted.svelte';
  import Icon from '../parts/Icon.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import { latest } from '../shell/latest.svelte';
  import { attempt, messageOf, notices } from '../shell/notices.svelte';
  import Page from '../shell/Page.svelte';
  import type { Bench } from '../shell/route.svelte';
  import { benches } from '../shell/route.svelte';

  interface Props {
    bench: Bench;
    /** What the shelf is for, while it is empty. */
    invitation: string;
    list: () => Promise<Lists>;
    setDeleted: (id: number, deleted: boolean) => Promise<unknown>;
    deeds: Deed[];
    /** Above the list. */
    unfinished?: Snippet;
    /** Beneath the list. */
    starts?: Snippet;
    /** The ways to get another. */
    children: Snippet;
  }
  const { bench, invitation, list, setDeleted, deeds, unfinished, starts, children }: Props = $props();
  let changes = $state(0);
  let chosen = $state.raw<Shelved>();
  const lists = latest(() => (void changes, list()));

  async function change(work: Promise<unknown>): Promise<boolean> {
    const done = Boolean(await attempt(work));
    if (done) [chosen, changes] = [undefined, changes + 1];
    return done;
  }

  async function remove({ id, name }: Shelved): Promise<void> {
    const action = { label: 'Undo', run: () => change(setDeleted(id, false)) };
    if (await change(setDeleted(id, true))) notices.show({ text: `Deleted “${name}”.`, bad: false, action });
  }
</script>

<Page title={benches[bench].title} narrow>
  {@render unfinished?.()}
  {#if lists.error}
    <p class="panel" role="alert">{messageOf(lists.error)}</p>
  {:else if lists.value}
    {#if lists.value.kept.length === 0}
      <div class={['empty stack', { alone: !starts }]}>
        <Icon name={benches[bench].icon} />
        <p>{invitation}</p>
      </div>
    {/if}
    <ul class="stack">
      {#each lists.value.kept as item (item.id)}
        <li class="row tile">
          <a class="grow" href="#/{bench}/{item.id}">
            <h2 class="clip">{item.name}</h2>
            {#if item.warning}<b class="row warning"><Icon name="warning" />{item.warning}</b>{/if}
            <span class="soft">{item.detail}</span>
          </a>
          <IconButton icon="more" label="More for {item.name}" onclick={() => (chosen = item)} />
        </li>
      {/each}
    </ul>
    {@render starts?.()}
    <Deleted
      items={lists.value.deleted.map((item) => ({
        ...item,
        restore: () => change(setDeleted(item.id, false)),
      }))}
    />
  {/if}
  {#snippet footer()}<div class="row ways">{@render children()}</div>{/snippet}
</Page>

{#each chosen ? [chosen] : [] as item (item)}
  <Sheet title={item.name} onclose={() => (chosen = undefined)}>
    {#each deeds as [icon, label, run] (label)}
      <button class="button" onclick={() => change(run(item))}><Icon name={icon} />{label}</button>
    {/each}
    <button class="button danger" onclick={() => remove(item)}><Icon name="trash" />Delete</button>
  </Sheet>
{/each}

<style>
  ul {
    --gap: 0.5rem;
  }
  li {
    border-left: 5px solid var(--brass);
  }
  a {
    min-height: 3.6rem;
    padding: 0.55rem 0.7rem;
    align-content: center;
  }
  h2 {
    font-size: 1.3rem;
    line-height: 1.25;
  }
  .warning {
    --icon: 1.1rem;
    gap: 0.3rem;
    color: var(--warn);
    font-size: 0.9rem;
  }
  .empty {
    --icon: 4rem;
    align-items: center;
    max-width: 24rem;
    margin: 0 auto;
    color: var(--soft);
    text-align: center;
  }
  .alone {
    margin-top: 12dvh;
  }
  .ways {
    align-items: stretch;
  }
  .ways > :global(.button) {
    flex: 1 1 auto;
  }
</style>
