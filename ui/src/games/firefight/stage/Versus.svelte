<!-- The heading of a shot or an assault. -->
<script lang="ts">
  import Icon from '../../../parts/Icon.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import { usePlay } from '../play.svelte';
  import RuleButton from './RuleButton.svelte';

  const { from, to, rule }: { from: string; to: string; rule: string } = $props();
  const play = usePlay();
</script>

<IconButton icon="back" label="Choose another target" keys="Escape" onclick={() => play.dropTarget()} />
<h2 class="row grow">
  <span class="clip">{from}</span><Icon name="arrow" /><span class="unseen">against</span>
  <span class="clip">{to}</span>
</h2>
<RuleButton {rule} />

<style>
  h2 {
    --icon: 1.1rem;
    position: relative;
    gap: 0.3rem;
    font-size: 1.3rem;
    line-height: 1.3;
  }
</style>
