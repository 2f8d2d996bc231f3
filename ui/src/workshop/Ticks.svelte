<!-- Any of a list. One that is ticked but no longer on offer stays in sight, so that it can be unticked. -->
<script lang="ts">
  import Toggle from '../parts/Toggle.svelte';

  const { options, ticked }: { options: [string, string][]; ticked: string[] } = $props();
  const all = $derived([...new Map([...ticked.map((it): [string, string] => [it, it]), ...options])]);
  const place = (option: string): number => options.findIndex(([known]) => known === option);
</script>

<div class="pairs">
  {#each [...all].sort(([a], [b]) => place(a) - place(b)) as [option, label] (option)}
    <Toggle
      {label}
      on={ticked.includes(option)}
      onchange={(on) => (on ? ticked.push(option) : ticked.splice(ticked.indexOf(option), 1))}
    />
  {/each}
</div>
