<!-- The scenario's rules that depend on where things stand, each with the buttons that declare it. -->
<script lang="ts">
  import type { Declaration } from '../../../api/wire';
  import Sheet from '../../../parts/Sheet.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const { declarations } = $derived(play.view.mission);
  const rules = $derived(
    [...new Set(declarations.map(({ trigger }) => trigger))].map((id) =>
      declarations.filter(({ trigger }) => trigger === id),
    ),
  );
  /** Each unit once, whoever could declare it. */
  const unitsOf = (all: Declaration[]): Map<number, Declaration> =>
    new Map(all.toReversed().flatMap((it) => it.units?.map((unit) => [unit, it] as const) ?? []));
</script>

<Sheet title="Declare" onclose={play.close}>
  {#each rules as all (all[0]?.trigger)}
    {const { name, text, units } = $derived(all[0] as Declaration)}
    <section class="panel stack" aria-label={name}>
      {#if units || all.length > 1}<h3>{name}</h3>{/if}
      {#if text}<p class="soft">{text}</p>{/if}
      <div class="chips">
        {#if units}
          {#each unitsOf(all) as [id, declaration] (id)}
            {const unit = $derived(play.unit(id))}
            <button
              class="button"
              data-colour={play.side(unit.side).colour}
              onclick={() => play.declare(declaration, id)}
            >
              {unit.full_name}
            </button>
          {/each}
        {:else}
          {#each all as declaration (declaration.side)}
            {const side = $derived(play.side(declaration.side))}
            <button class="button grow" data-colour={side.colour} onclick={() => play.declare(declaration)}>
              {all.length > 1 ? side.name : name}
            </button>
          {/each}
        {/if}
      </div>
    </section>
  {:else}<p>There is nothing to declare just now.</p>{/each}
</Sheet>

<style>
  button {
    border-color: var(--colour);
  }
</style>
