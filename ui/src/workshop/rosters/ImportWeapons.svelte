<!-- Every weapon that the file calls by a name of its own, those that were guessed first. -->
<script lang="ts">
  import Gradually from '../../parts/Gradually.svelte';
  import Section from '../Section.svelte';
  import type { Import } from './importing.svelte';
  import ImportWeapon from './ImportWeapon.svelte';

  const { pending }: { pending: Import } = $props();
  const weapons = $derived(
    [...pending.reading.unknown_weapons].sort((a, b) => Number(a.recognised) - Number(b.recognised)),
  );
  const guessed = $derived(
    new Set(pending.reading.units.flatMap(({ guesses }) => guesses.flatMap(({ weapon }) => weapon ?? []))),
  );
</script>

{#if weapons.length > 0}
  <Section title="The file’s weapons" note={String(weapons.length)}>
    <p class="soft">What each counts as, in every unit. Your choices are remembered for the next import.</p>
    <button class="button" disabled={guessed.size === 0} onclick={() => pending.acceptWeapons(guessed)}>
      Accept every guess here
    </button>
    <Gradually items={weapons}>
      {#snippet children(shown)}
        {#each shown as { name, remembered } (name)}
          <div class="row">
            <span class="grow">
              <b>{name}</b>
              {#if remembered}<span class="soft">as before</span>{/if}
            </span>
            <ImportWeapon {pending} {name} bare />
          </div>
        {/each}
      {/snippet}
    </Gradually>
  </Section>
{/if}

<style>
  div {
    line-height: 1.15;
  }
  div > :global(.field) {
    flex: 0 0 58%;
  }
</style>
