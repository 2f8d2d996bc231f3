<script lang="ts">
  import { diceModes } from '../../../battle/words';
  import Choice from '../../../parts/Choice.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import Display from '../../../shell/Display.svelte';
  import { usePlay } from '../play.svelte';
  import { whose } from '../words';

  const play = usePlay();
</script>

<Sheet title="Dice and display" onclose={play.close}>
  {#each play.view.sides.filter(({ ours }) => ours) as { id: side, name, colour, dice } (side)}
    <div data-colour={colour}>
      <Choice
        label="{whose(name)} dice"
        options={diceModes}
        value={dice}
        onchange={(mode) => play.battle.tell({ type: 'dice', side, mode })}
      />
    </div>
  {/each}
  <Display />
</Sheet>
