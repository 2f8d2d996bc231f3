<!-- Any of a long list. One that is picked but no longer on offer stays in sight, so that it can be dropped. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import Select from '../../parts/Select.svelte';

  interface Props {
    label: string;
    options: [string, string][];
    picked: string[];
    /** What it means to pick none. */
    none?: string;
    /** A pick can also leave something out. */
    negates?: boolean;
    onchange: (picked: string[]) => unknown;
  }
  const { label, options, picked, none, negates = false, onchange }: Props = $props();
  const NOT = 'not_';
  const names = $derived(new Map(options));
  const left = $derived(options.filter(([id]) => !picked.includes(id) && !picked.includes(NOT + id)));
  const nameOf = (id: string): string =>
    names.get(id) ?? (negates && id.startsWith(NOT) ? `Not: ${nameOf(id.slice(NOT.length))}` : id);
  let box: HTMLElement;

  function drop(at: number): void {
    box.querySelector('select')?.focus();
    onchange(picked.filter((_, place) => place !== at));
  }
</script>

<fieldset class="stack tight" bind:this={box}>
  <legend class="label">{label}</legend>
  <div class="chips">
    {#each picked as id, at (at)}
      <button class="button" aria-label="Drop {nameOf(id)}" onclick={() => drop(at)}>
        {nameOf(id)}<Icon name="close" />
      </button>
    {:else}<span class="soft">{none ?? 'None'}</span>{/each}
  </div>
  <div class="row">
    <Select
      label="{label}: add"
      bare
      prompt={negates ? 'Only…' : 'Add…'}
      options={left}
      onchange={(id) => onchange([...picked, id])}
    />
    {#if negates}
      <Select
        label="{label}: leave out"
        bare
        prompt="But not…"
        options={left}
        onchange={(id) => onchange([...picked, NOT + id])}
      />
    {/if}
  </div>
</fieldset>

<style>
  .button {
    --icon: 1rem;
    padding: 0 0.5rem 0 0.7rem;
    border-color: transparent;
    border-radius: 2rem;
    background: var(--sunk);
  }
</style>
