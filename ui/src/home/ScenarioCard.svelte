<script lang="ts">
  import type { ScenarioSummary } from '../api/wire';
  import { games } from '../games/registry';

  const { scenario, path, badge }: { scenario: ScenarioSummary; path: string; badge?: string } = $props();
  const Picture = $derived(games[scenario.game].picture);
</script>

<a href="#/{path}">
  <div class="plan">
    <Picture {scenario} />
  </div>
  <div class="words stack">
    <span class="label">{scenario.setting}</span>
    <h3>{scenario.name}</h3>
    <p class="soft grow">{scenario.summary}</p>
    <span class="row wrap">
      {#if badge}<b class="badge">{badge}</b>{/if}
      {#if scenario.minutes}<span class="soft">About {scenario.minutes} minutes</span>{/if}
    </span>
  </div>
</a>

<style>
  a {
    display: grid;
    grid-template-columns: 96px 1fr;
    height: 100%;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    overflow: hidden;
    transition: translate 0.12s;
  }
  a:hover {
    translate: 0 -2px;
  }
  .plan {
    contain: size;
  }
  .words {
    gap: 0.15rem;
    padding: 0.7rem 0.8rem;
  }
  h3 {
    font-size: 1.45rem;
  }
  .badge {
    padding: 0.1rem 0.5rem;
    border-radius: 1rem;
    background: var(--brass);
    color: var(--on-paper);
    font-size: 0.85rem;
  }
  @media (min-width: 700px) {
    a {
      grid-template: 9rem 1fr / 1fr;
    }
  }
</style>
