<!-- The turn as it will come out, with all that the umpire can change. -->
<script lang="ts">
  import type { Amendment, HallTurn, Lever } from '../../../api/wire';
  import IconButton from '../../../parts/IconButton.svelte';
  import Select from '../../../parts/Select.svelte';
  import { useHall } from '../hall.svelte';
  import Outcome from '../Outcome.svelte';

  const { preview, amendments }: { preview: HallTurn; amendments: [string, Amendment][] } = $props();
  const hall = useHall();
  const made = $derived(amendments.map(([, it]) => JSON.stringify(it)));
  const pulled = ({ options }: Lever): Amendment | null =>
    options.find(([, it]) => made.includes(JSON.stringify(it)))?.[1] ?? null;
  const unamend = (place: number): Promise<boolean> => hall.battle.play({ type: 'unamend', place });

  function pull(lever: Lever, amendment: Amendment | null): Promise<boolean> {
    if (amendment) return hall.battle.play({ type: 'amend', amendment });
    return unamend(made.indexOf(JSON.stringify(pulled(lever))));
  }
</script>

<section class="stack" aria-label="Preview">
  <h2 class="label">Preview: only you can see it</h2>
  {#each preview.orders.filter(({ rejected }) => rejected) as { team, text, rejected }, index (index)}
    <p class="tile warning"><b>Not taken.</b> {hall.team(team).name}: {text}. {rejected}</p>
  {/each}
  {#each preview.outcomes as outcome, index (index)}
    <Outcome {outcome}>
      {#each outcome.levers as lever (lever.label)}
        <div class="lever">
          <Select
            label={lever.label}
            options={[[null, lever.usual], ...lever.options.map(([words, it]) => [it, words] as const)]}
            value={pulled(lever)}
            onchange={(to) => pull(lever, to)}
          />
        </div>
      {/each}
    </Outcome>
  {/each}
  {#if preview.verdict}<p class="tile warning">
      <b>This ends the game. {preview.verdict.headline}.</b>
      {preview.verdict.why}
    </p>{/if}
  {#if amendments.length > 0}<h2 class="label">Your changes</h2>{/if}
  {#each amendments as [text], place (place)}
    <div class="row tile change">
      <p class="grow">{text}</p>
      <IconButton icon="trash" label="Take out: {text}" onclick={() => unamend(place)} />
    </div>
  {/each}
</section>

<style>
  section {
    --gap: 0.4rem;
  }
  .warning {
    padding: 0.5rem 0.6rem;
    background: var(--warn-ground);
  }
  .lever {
    margin-top: 0.4rem;
  }
  .change {
    padding-left: 0.6rem;
  }
</style>
