<script lang="ts">
  import Sheet from '../../parts/Sheet.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import { usePlay } from '../play.svelte';

  /** `first` is the rule that was asked about. */
  const { first }: { first?: string } = $props();
  const play = usePlay();
  const asked = attempt(play.battle.ask({ type: 'rules' }));
</script>

<Sheet title="Rules" onclose={play.close}>
  {#await asked then book}
    {#each book?.rules.toSorted((a, b) => Number(b.id === first) - Number(a.id === first)) ?? [] as rule (rule.id)}
      <section class="panel stack">
        <h3>{rule.title}</h3>
        {#each rule.paragraphs as paragraph, index (index)}<p>{paragraph}</p>{/each}
        {#each rule.id === 'specials' ? (book?.cards ?? []) : [] as card (card.id)}
          <p><b>{card.name}.</b> {card.effect || card.text} <span class="soft">{card.when}</span></p>
        {/each}
      </section>
    {/each}
  {/await}
</Sheet>

<style>
  section {
    gap: 0.45rem;
  }
  h3 {
    font-size: 1.3rem;
  }
</style>
