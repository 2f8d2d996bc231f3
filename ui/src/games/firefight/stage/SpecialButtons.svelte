<!-- Always there and always the same, so that they tell nothing of what a side holds. A phone has only its own. -->
<script lang="ts">
  import type { SideId } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import { usePlay } from '../play.svelte';

  const { side }: { side: SideId } = $props();
  const play = usePlay();
  const others = $derived(
    play.view.sides.filter(({ id, beaten, solo }) => id !== side && !beaten && !solo).map(({ id }) => id),
  );
  const inUse = $derived(
    play.view.sides.some(({ specials, special }) => specials !== 'off' || special.type !== 'none'),
  );
  const interrupts = $derived.by(() => {
    const { reaction } = play.view.activation;
    return play.own ? reaction && play.view.active !== play.own.id : (inUse || reaction) && others.length > 0;
  });
</script>

{#if inUse && (play.own || !play.side(side).solo)}
  <button
    class="button small"
    aria-keyshortcuts="S"
    onclick={() => play.open({ name: 'special', sides: [play.own?.id ?? side] })}
  >
    <Icon name="card" />Special
  </button>
{/if}
{#if interrupts}
  <button
    class="button small"
    aria-keyshortcuts="I"
    onclick={() =>
      play.open({
        name: 'special',
        sides: inUse && !play.own ? others : [],
        reacting: play.own ? [play.own.id] : others,
      })}
  >
    <Icon name="bolt" />Interrupt
  </button>
{/if}
