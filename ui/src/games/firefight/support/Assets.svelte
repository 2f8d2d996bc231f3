<!-- A side's support, below its units. Given a unit, only what that unit can call now. -->
<script lang="ts">
  import type { AssetView, SideId, UnitId } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import { usePlay } from '../play.svelte';
  import { assetIcons } from './kinds';

  const { side, unit }: { side: SideId; unit?: UnitId } = $props();
  const play = usePlay();
  const assets = $derived(
    play.view.support.filter((it) => it.side === side && (unit === undefined || it.callers.includes(unit))),
  );
  const state = ({ coming, left }: AssetView): string =>
    coming ? `Comes ${coming.when}` : left > 0 ? `${left} left` : 'Used up';
</script>

{#if assets.length > 0}
  <ul
    class={['pairs', { below: unit === undefined }]}
    aria-label="Support"
    data-colour={play.side(side).colour}
  >
    {#each assets as asset (asset.id)}
      <li>
        <button
          class={['button', { ready: asset.callers.length > 0 }]}
          onclick={() => play.open({ name: 'support', asset: asset.id, unit: unit ?? play.selected?.id })}
        >
          <Icon name={assetIcons[asset.kind]} />
          <span class="grow">
            <b class="clip">{unit === undefined ? '' : 'Call '}{asset.name}</b>
            <span class="soft">{state(asset)}</span>
          </span>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    gap: 0.25rem;
  }
  .below {
    padding: 0 0.3rem 0.3rem;
  }
  button {
    width: 100%;
    padding: 0 0.45rem;
    border-color: var(--line);
    font-size: 0.88rem;
    line-height: 1.15;
    text-align: left;
  }
  button :global(svg) {
    color: var(--colour);
  }
  .ready {
    border-color: var(--colour);
  }
  b {
    display: block;
  }
  .soft {
    font-size: 0.78rem;
    font-weight: 400;
  }
  @media (min-width: 700px) and (min-height: 500px) {
    .below {
      padding: 0 0.5rem 0.5rem;
    }
  }
</style>
