<!-- A few words under a counter, in pixels. -->
<script lang="ts">
  import { icons, type IconName } from '../../../parts/icons';

  const { words, icon, tone }: { words: string; icon?: IconName; tone?: 'faint' | 'warning' } = $props();
  const width = $derived(words.length * 4.3 + (icon ? 17 : 8));
</script>

<g class={tone} transform="translate({-width / 2} 13)">
  <rect {width} height="13.5" rx="3" />
  {#if icon}<path d={icons[icon]} transform="translate(2.5 1.7) scale(.42)" />{/if}
  <text x={width / 2 + (icon ? 5 : 0)} y="10.8">{words}</text>
</g>

<style>
  g {
    --card: #fffbea;
    color: #20261f;
  }
  .faint {
    --card: #20261fd9;
    color: #e4e0cf;
  }
  .warning {
    --card: #ffc233;
  }
  rect {
    fill: var(--card);
    stroke: #20261f;
    stroke-width: 0.6;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linejoin: round;
  }
  text {
    fill: currentColor;
    font-size: 12px;
  }
</style>
