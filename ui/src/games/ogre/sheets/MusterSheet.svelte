<!-- Buying a force within a budget. With `free`, any units are added by hand. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { device } from '../../../api/device.svelte';
  import { limits, type OgreSideView, type Ware } from '../../../api/wire';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { messageOf } from '../../../shell/notices.svelte';
  import Silhouette from '../forces/Silhouette.svelte';
  import { usePlay } from '../play.svelte';
  import { whose } from '../words';
  import SavedForces from './SavedForces.svelte';

  interface Props {
    side: OgreSideView;
    /** One of the scenario's groups, in place of the side's own force. */
    group?: string;
    title?: string;
    free?: boolean;
  }
  const { side, group, title, free = false }: Props = $props();
  const play = usePlay();
  const id = untrack(() => side.id);
  let chosen = $state.raw<Record<string, number> | null>(untrack(() => (free ? {} : null)));
  const market = latest(() => play.battle.ask({ type: 'market', side: id, group, force: chosen }));
  const force = $derived(chosen ?? market.value?.force ?? {});
  const wares = $derived(
    market.value?.wares.filter((it) => (free ? it.class !== 'dummy' : it.price || force[it.id])) ?? [],
  );
  const refusal = $derived(market.error ? messageOf(market.error) : !free && market.value?.refusal);
  const purses = $derived(free || !market.value ? [] : market.value.purses.concat(market.value.tokens ?? []));
  const hint = ({ figures, price }: Ware): string => [!free && price, figures].filter(Boolean).join(' · ');

  async function take(): Promise<void> {
    if (!free) await play.orderAndClose({ type: 'muster', side: id, group, force });
    else if (await play.correct({ type: 'add', side: id, force })) play.close();
  }
</script>

<Sheet title={title ?? `${whose(side.name)} force`} colour={side.colour} onclose={play.close}>
  {#if !free && market.value?.secret && play.battle.now.seat === 'shared'}
    <p role="note"><b>This is {whose(side.name)} secret. Everybody else should look away.</b></p>
  {/if}
  {#if !device.guest}<SavedForces {force} name={side.name} onchoose={(saved) => (chosen = saved)} />{/if}
  <ul>
    {#each wares as ware (ware.id)}
      <li class={['row', { bought: force[ware.id] }]}>
        <Silhouette of={ware.class} />
        <div class="grow">
          <Stepper
            label={ware.name}
            hint={hint(ware)}
            least={0}
            most={limits.ogre.units}
            value={force[ware.id] ?? 0}
            onchange={(count) => (chosen = { ...force, [ware.id]: count })}
          />
        </div>
      </li>
    {/each}
  </ul>
  {#snippet footer()}
    <div class="stack sums">
      <div class="row">
        {#each purses as { name, spent, of, share } (name)}
          <p class={['grow', { over: share > 1 }]}>
            {name} <b>{spent} of {of}</b><i style:width="{Math.min(share, 1) * 100}%"></i>
          </p>
        {/each}
      </div>
      {#if refusal}<p class="over" role="alert">{refusal}</p>{/if}
      <div class="row">
        <button class="button" onclick={() => (chosen = {})}>Clear</button>
        <button class="button primary grow" disabled={Boolean(refusal) || !market.value} onclick={take}>
          {free ? 'Add them' : 'Take this force'}
        </button>
      </div>
    </div>
  {/snippet}
</Sheet>

<style>
  li {
    padding: 0.15rem 0;
    border-bottom: 1px solid var(--line);
  }
  li > :global(svg) {
    color: var(--line);
  }
  .bought > :global(svg) {
    color: var(--colour);
  }
  .sums {
    gap: 0.3rem;
    font-size: 0.9rem;
  }
  i {
    display: block;
    height: 0.3rem;
    border-radius: 1rem;
    background: var(--colour);
  }
  .over {
    --colour: var(--danger);
    color: var(--danger);
  }
</style>
