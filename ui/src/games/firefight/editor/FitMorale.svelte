<!-- Other morale dice need a dozen other figures. This gives them a start. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import Icon from '../../../parts/Icon.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import { offerUndo } from '../../../workshop/autosave.svelte';
  import { copyOf } from '../../../workshop/catalogue';
  import type { Place } from '../../../workshop/form/form.svelte';
  import { changesIn } from '../../../workshop/form/summaries';

  const { root: rules }: { root: Place } = $props();
  const hasOwnDice = $derived(
    ['dice', 'die', 'over'].flatMap((key) => rules.at(`morale.${key}`) ?? []).some(changesIn),
  );

  async function fit(): Promise<void> {
    const reply = await attempt(
      call('figures', { type: 'fit_morale', rules: copyOf(rules.value as object) }),
    );
    if (!reply) return;
    for (const [path, figure] of reply.figures) rules.at(path)?.change(figure);
    offerUndo('The morale figures now suit these dice.');
  }
</script>

<button class="button" disabled={!hasOwnDice} onclick={fit}>
  <Icon name="dice" />Scale the standard figures to the dice
</button>
