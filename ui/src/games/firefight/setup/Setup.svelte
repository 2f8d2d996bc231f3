<script lang="ts">
  import type { Briefing, Source } from '../../../api/wire';
  import BriefingForces from '../BriefingForces.svelte';
  import BriefingTable from '../BriefingTable.svelte';
  import BriefingStory from '../BriefingStory.svelte';
  import PrintButton from '../../../print/PrintButton.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import Page from '../../../shell/Page.svelte';
  import Trouble from '../../../shell/Trouble.svelte';
  import BuildingsToAdd from './BuildingsToAdd.svelte';
  import { Changes } from './changes.svelte';
  import HowToPlay from './HowToPlay.svelte';

  const { source }: { source: Source } = $props();
  const changes = new Changes();
  const briefing = latest<Briefing>(() => changes.briefing(source));
</script>

{#if briefing.error}
  <Trouble error={briefing.error} />
{:else if briefing.value}
  <Page title={briefing.value.name}>
    <div class="columns">
      <div class="stack">
        <BriefingStory briefing={briefing.value} />
        <HowToPlay briefing={briefing.value} {source} {changes} />
        <BuildingsToAdd village={briefing.value.village} {source} {changes} />
      </div>
      <BriefingTable briefing={briefing.value} />
      <div class={briefing.value.table ? 'apart' : 'stack'}>
        <BriefingForces briefing={briefing.value} hiddenBy={(side) => changes.hiddenBy(source, side)} />
      </div>
    </div>
    {#snippet actions()}<PrintButton subject={{ scenario: changes.scenario(source) }} />{/snippet}
    {#snippet footer()}
      <div class="row starts">
        {#if briefing.value?.has_lessons}
          <button class="button" onclick={() => changes.start(source, true)}>With the coach</button>
        {/if}
        <button class="button primary grow" onclick={() => changes.start(source)}>Start the battle</button>
      </div>
    {/snippet}
  </Page>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(22rem, 40%)), 1fr));
    gap: 0.75rem;
    align-items: start;
  }
  .starts {
    align-items: stretch;
  }
  .apart {
    display: contents;
  }
</style>
