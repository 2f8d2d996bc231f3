<script lang="ts">
  import Rulebook from '../../../parts/Rulebook.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import { usePlay } from '../play.svelte';

  const { first }: { first?: string } = $props();
  const play = usePlay();
  const asked = attempt(play.battle.ask({ type: 'rules' }));
</script>

<Sheet title="Rules" onclose={play.close}>
  {#await asked then book}
    <Rulebook rules={book?.rules ?? []} {first}>
      {#snippet more(rule)}
        {#each rule.id === 'specials' ? (book?.cards ?? []) : [] as card (card.id)}
          <p><b>{card.name}.</b> {card.effect || card.text} <span class="soft">{card.when}</span></p>
        {/each}
      {/snippet}
    </Rulebook>
  {/await}
</Sheet>
