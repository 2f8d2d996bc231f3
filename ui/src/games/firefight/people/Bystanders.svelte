<!-- The civilians whom a shot endangers. Only the players can tell who stands near its target. -->
<script lang="ts">
  import type { Aim, Preview, UnitId } from '../../../api/wire';
  import Reminders from '../../../battle/Reminders.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { usePlay } from '../play.svelte';

  let { preview, aim = $bindable() }: { preview: Preview; aim: Aim } = $props();
  const play = usePlay();

  function name(id: UnitId, isNear: boolean): void {
    const near = [...(aim.near ?? []).filter((other) => other !== id), ...(isNear ? [id] : [])];
    aim = { ...aim, near: near.length > 0 ? near : undefined };
  }
</script>

<Reminders reminders={preview.in_the_way?.map((id) => `It endangers ${play.unit(id).label}.`) ?? []} />
{#if preview.bystanders}
  <div class="row wrap">
    {#each preview.bystanders as id (id)}
      <Toggle
        label="Near {play.unit(id).label}"
        on={aim.near?.includes(id) ?? false}
        onchange={(isNear) => name(id, isNear)}
      />
    {/each}
  </div>
{/if}

<style>
  div {
    flex: none;
    row-gap: 0;
  }
</style>
