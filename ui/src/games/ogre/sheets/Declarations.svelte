<!-- What can be declared of one unit. -->
<script lang="ts">
  import type { Declaration, UnitId } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import { usePlay } from '../play.svelte';

  const { unit, from }: { unit: UnitId; from?: Declaration[] } = $props();
  const play = usePlay();
  const all = $derived((from ?? play.view.mission.declarations).filter(({ units }) => units?.includes(unit)));
  // On a shared device, what any side may declare is offered once.
  const declarations = $derived(
    all.filter((it, at) => all.findIndex(({ trigger }) => trigger === it.trigger) === at),
  );
</script>

{#if declarations.length > 0}
  <div class="chips">
    {#each declarations as declaration (declaration.trigger)}
      <button class="button" onclick={() => play.declare(declaration, unit)}>
        <Icon name="flag" />{declaration.name}
      </button>
    {/each}
  </div>
{/if}
