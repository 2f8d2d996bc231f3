<!-- A building from above: what each face allows, and who is inside. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Measures } from '../../api/wire';
  import { signed } from '../../parts/numbers';
  import { faceOrder, faces } from './words';

  const { measures, children }: { measures: Measures; children?: Snippet } = $props();
</script>

<div class="plan">
  {#each faceOrder as face, index (face)}
    <p style:grid-area={face}>
      <span class="label">{faces[face]}</span>
      <span><b>{measures.firers[index]}</b> fire</span>
      <span><b>{measures.attackers[index]}</b> attack</span>
    </p>
  {/each}
  <div class="floor" style:--aspect={Math.min(Math.max(measures.aspect, 1.2), 2.6)}>
    <span>Holds <b>{measures.capacity}</b></span>
    {@render children?.()}
  </div>
</div>
<dl>
  <div>
    <dt>Cover</dt>
    <dd>{measures.cover}, {signed(measures.to_hit)} to hit</dd>
  </div>
  <div>
    <dt>Protection</dt>
    <dd>{measures.protection}</dd>
  </div>
  <div>
    <dt>Defenders</dt>
    <dd>+{measures.defence_percent}%, morale {signed(measures.morale)}</dd>
  </div>
  <div>
    <dt>Catches fire</dt>
    <dd>shot {measures.shot_fire}%, shell {measures.shell_fire}%</dd>
  </div>
  <div>
    <dt>Arson</dt>
    <dd>{measures.arson_minutes} min, sapper {measures.sapper_arson_minutes}</dd>
  </div>
</dl>

<style>
  .plan {
    display: grid;
    grid-template: '. back .' 'left floor right' '. front .' / 1fr minmax(0, 12rem) 1fr;
    gap: 0.2rem 0.4rem;
    align-items: center;
    font-size: 0.88rem;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: baseline;
    justify-content: center;
    min-width: 3.8rem;
    line-height: 1.2;
  }
  p:nth-child(even) {
    flex-direction: column;
    align-items: center;
  }
  .floor {
    display: grid;
    grid-area: floor;
    gap: 0.15rem;
    place-content: center;
    padding: 0.3rem;
    border: 4px double var(--edge);
    aspect-ratio: var(--aspect);
    background: var(--surface);
    text-align: center;
  }
  dl {
    margin: 0;
    font-size: 0.92rem;
  }
  dl div {
    display: flex;
    justify-content: space-between;
    border-top: 1px solid var(--line);
  }
  dt {
    color: var(--soft);
  }
  dd {
    margin: 0;
    font-weight: 600;
    text-align: right;
  }
</style>
