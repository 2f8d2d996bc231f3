<script lang="ts">
  import { call } from '../../api/client';
  import type { GameKind, Source } from '../../api/wire';
  import { games } from '../../games/registry';
  import Icon from '../../parts/Icon.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import { latest } from '../../shell/latest.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import { go } from '../../shell/route.svelte';
  import { keepCopy, keepers } from '../keepers';

  const { onclose }: { onclose: () => void } = $props();
  const bundled = latest(() => call('scenarios', { type: 'scenarios' }));
  const lessons = latest(() => call('lessons', { type: 'lessons' }));
  const scenarios = $derived([bundled, lessons].flatMap(({ value }) => value?.scenarios ?? []));
  const editable = Object.entries(games).flatMap(([game, { editor }]) =>
    editor ? { game: game as GameKind, ...editor } : [],
  );

  async function begin(from: { source: Source } | { game: GameKind }): Promise<void> {
    const { draft } = await call('scenario', { type: 'draft_scenario', ...from });
    const taken = scenarios.map(({ name }) => name);
    go(`scenarios/${(await keepCopy(keepers.scenarios, draft, taken)).id}`);
  }
</script>

<Sheet title="New scenario" {onclose}>
  <h3 class="label">From nothing</h3>
  <div class="row">
    {#each editable as { game, title } (game)}
      <button class="button primary grow" onclick={() => attempt(begin({ game }))}>{title}</button>
    {/each}
  </div>
  {#each editable as { game, title } (game)}
    <h3 class="label">{title}, from a copy of</h3>
    {#each scenarios.filter((it) => it.game === game) as { id, name } (id)}
      <button class="button" onclick={() => attempt(begin({ source: { scenario: id } }))}>
        <Icon name="copy" />{name}
      </button>
    {/each}
  {/each}
</Sheet>
