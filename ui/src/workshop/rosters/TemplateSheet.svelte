<!-- It stays open, so that a whole army is a few taps in one place. -->
<script lang="ts">
  import type { UnitSpec } from '../../api/wire';
  import { count, unusedName } from '../../parts/names';
  import Sheet from '../../parts/Sheet.svelte';
  import { copyOf, useCatalogue } from '../catalogue';
  import UnitPicture from './UnitPicture.svelte';
  import type { Ties } from './units';

  const { units, ties, onclose }: { units: UnitSpec[]; ties?: Ties; onclose: () => void } = $props();
  const { templates, standard, most_units } = useCatalogue();
  /** By template. An undo can take some out again. */
  const made: Record<string, string[]> = $state({});
  const added = (template: UnitSpec): number =>
    made[template.name]?.filter((name) => units.some((unit) => unit.name === name)).length ?? 0;

  function add(template: UnitSpec): void {
    const names = (ties?.units() ?? units).map(({ name }) => name);
    const name = unusedName(template.name, names);
    units.push({ ...copyOf(template), name });
    made[template.name] = [...(made[template.name] ?? []).filter((it) => it !== name), name];
  }
</script>

<Sheet title="Add units" {onclose}>
  <div class="pairs">
    {#each templates as template (template.name)}
      <button class="button" disabled={units.length >= most_units} onclick={() => add(template)}>
        <span class="row name">
          <span class="grow">{template.name}</span>
          {#if added(template)}<b aria-hidden="true">+{added(template)}</b>{/if}
        </span>
        <UnitPicture unit={template} weapons={standard.weapons} />
      </button>
    {/each}
  </div>
  {#snippet footer()}
    <button class="button primary" onclick={onclose}>Done: {count(units.length, 'unit')}</button>
  {/snippet}
</Sheet>

<style>
  .pairs {
    gap: 0.35rem;
  }
  .pairs > button {
    --figure: 0.95rem;
    flex-direction: column;
    gap: 0.15rem;
    align-items: stretch;
    padding: 0.3rem 0.5rem;
    border-color: var(--line);
    font-size: 0.92rem;
    text-align: left;
  }
  .name {
    gap: 0.2rem;
  }
  b {
    flex: none;
    padding: 0 0.35rem;
    border-radius: 1rem;
    background: var(--brass);
    color: var(--on-paper);
  }
</style>
