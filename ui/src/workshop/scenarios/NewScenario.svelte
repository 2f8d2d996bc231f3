<script lang="ts">
  import { call } from '../../api/client';
  import type { Source } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import { latest } from '../../shell/latest.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import { go } from '../../shell/route.svelte';
  import { keepCopy, keepers } from '../keepers';

  const { onclose }: { onclose: () => void } = $props();
  const bundled = latest(() => call('scenarios', { type: 'scenarios' }));
  const scenarios = $derived(bundled.value?.scenarios ?? []);

  async function begin(source?: Source): Promise<void> {
    const { draft } = await call('scenario', { type: 'draft_scenario', source });
    const taken = scenarios.map(({ name }) => name);
    go(`scenarios/${(await keepCopy(keepers.scenarios, draft, taken)).id}`);
  }
</script>

<Sheet title="New scenario" {onclose}>
  <button class="button primary" onclick={() => attempt(begin())}>From nothing</button>
  <h3 class="label">Or from a copy of</h3>
  {#each scenarios as { id, name } (id)}
    <button class="button" onclick={() => attempt(begin({ scenario: id }))}>
      <Icon name="copy" />{name}
    </button>
  {/each}
</Sheet>
