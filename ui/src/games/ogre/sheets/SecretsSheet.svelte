<!-- One side's notes, hidden units, mines and partisans. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { limits, type SideId } from '../../../api/wire';
  import IconButton from '../../../parts/IconButton.svelte';
  import Select from '../../../parts/Select.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import TextForm from '../../../parts/TextForm.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { messageOf } from '../../../shell/notices.svelte';
  import { usePlay } from '../play.svelte';
  import { whose } from '../words';
  import Concealed from './Concealed.svelte';
  import Declarations from './Declarations.svelte';

  const { first }: { first: SideId } = $props();
  const play = usePlay();
  let chosen = $state(
    untrack(() =>
      play.battle.now.seat === 'shared' || play.battle.now.seat === 'umpire' ? undefined : first,
    ),
  );
  let road = $state(false);
  /** A shared device holds it only while this sheet is open. */
  const seen = latest(async () => (chosen === undefined ? undefined : play.viewOf(chosen)));
  const side = $derived(chosen === undefined ? undefined : seen.value?.sides[chosen]);
  const hidden = $derived(
    seen.value?.units.filter((it) => it.side === chosen && it.hidden && it.fate === null) ?? [],
  );
  const { stage, phase } = $derived(play.view);
  const movers = $derived(
    stage.waiting === 'moves' && stage.side !== chosen ? play.standing((it) => it.side === stage.side) : [],
  );
</script>

<Sheet title={side ? `${whose(side.name)} secrets` : 'Secrets'} colour={side?.colour} onclose={play.close}>
  {#if seen.error}<p role="alert">{messageOf(seen.error)}</p>{/if}
  {#if side?.secrets}
    {const { id, secrets, mines } = $derived({ ...side, secrets: side.secrets })}
    {#if secrets.concealed.length > 0}<Concealed
        side={id}
        all={secrets.concealed}
        units={seen.value?.units ?? []}
      />{/if}
    {#if secrets.notes.length > 0}
      <section class="panel stack" aria-label="Notes">
        {#each secrets.notes as note, index (index)}<p>{note}</p>{/each}
      </section>
    {/if}
    {#if secrets.cells !== null}
      <Stepper
        label="Partisan Cells"
        least={0}
        most={limits.ogre.count}
        value={secrets.cells}
        onchange={(cells) => play.correct({ type: 'cells', cells })}
      />
    {/if}
    {#if mines.length > 0 || (phase === 'set_up' && secrets.mines_to_lay > 0)}
      <section class="panel stack" aria-label="Mines">
        <h3>Mines</h3>
        {#if (mines.length > 0 && movers.length > 0) || (phase === 'set_up' && secrets.mines_to_lay > 0)}
          <div>
            <Toggle
              label={phase === 'set_up' ? 'On the road' : 'The mover is using the road'}
              bind:on={road}
            />
          </div>
        {/if}
        {#if phase === 'set_up' && secrets.mines_to_lay > 0}
          {#key mines.length}
            <TextForm
              label="Hex of a mine ({secrets.mines_to_lay} to lay)"
              value=""
              action="Lay it"
              onsubmit={(hex) => play.order({ type: 'lay_mine', side: id, hex, road })}
            />
          {/key}
        {/if}
        {#each mines as mine, index (index)}
          <div class="row">
            <p class="grow"><b>{mine.hex}</b>, {mine.road ? 'on' : 'off'} the road</p>
            {#if movers.length > 0}
              <Select
                label="Spring the mine in {mine.hex} under"
                bare
                prompt="Spring it"
                options={movers.map((it) => [it.id, it.name] as const)}
                onchange={(unit) =>
                  play.orderAndClose({ type: 'spring_mine', side: id, hex: mine.hex, unit, road })}
              />
            {/if}
            <IconButton
              icon="trash"
              label="Lift the mine in {mine.hex}"
              onclick={() => play.correct({ type: 'lift_mine', side: id, hex: mine.hex })}
            />
          </div>
        {/each}
      </section>
    {/if}
    {#if hidden.length > 0}
      <section class="panel" aria-label="Hidden units">
        <h3>Hidden units</h3>
        <ul>
          {#each hidden as { id, number, name, record, place, hex, sites } (id)}
            <li class="row wrap">
              <b class="display">{number}</b>
              <span class="grow">
                {record?.type_name ?? name}{record?.class === 'infantry' ? ` × ${record.strength}` : ''}
              </span>
              {#if sites.length > 0}
                <Select
                  label="Site of {number}"
                  bare
                  options={sites.map((it) => [it, it] as const)}
                  value={hex ?? ''}
                  onchange={(hex) => play.order({ type: 'move', unit: id, hex })}
                />
              {:else}<span class="soft">{place}</span>{/if}
              {#if phase === 'set_up' && sites.length === 0}<button
                  class="button"
                  aria-label="Place {number}"
                  onclick={() => play.pickUp(id)}
                >
                  Place
                </button>{/if}
              {#if phase === 'set_up'}<Declarations unit={id} from={seen.value?.mission.declarations} />{/if}
            </li>
          {/each}
        </ul>
      </section>
    {/if}
    {#if secrets.notes.length + secrets.concealed.length + mines.length + hidden.length === 0 && phase !== 'set_up' && secrets.cells === null}
      <p>No secret is left.</p>
    {/if}
  {:else}
    <p>The other side should look away.</p>
    {#each play.view.sides.filter(({ ours, has_secrets }) => ours && has_secrets) as { id, name, colour } (id)}
      <button class="button primary" data-colour={colour} onclick={() => (chosen = id)}>
        Show {whose(name)}
      </button>
    {/each}
  {/if}
</Sheet>

<style>
  li {
    padding: 0.2rem 0;
    border-bottom: 1px solid var(--line);
  }
  .display {
    width: 1.5rem;
    color: var(--colour);
    font-size: 1.2rem;
  }
</style>
