<!-- Whatever the players agree to add to one roll. A plus helps whoever rolls. -->
<script lang="ts" module>
  export interface Props {
    label: string;
    value: number;
    /** What a tap adds. */
    by?: number;
    set: (value: number) => unknown;
  }
</script>

<script lang="ts">
  import IconButton from '../../../parts/IconButton.svelte';
  import { signed } from '../../../parts/numbers';

  const { label, value, by = 1, set }: Props = $props();
  const MOST_TAPS = 20;
</script>

<div role="group" aria-label="{label}, plus or minus" data-repeats>
  <IconButton
    icon="minus"
    label="{label}: minus {by}"
    disabled={value <= -MOST_TAPS * by}
    onclick={() => set(value - by)}
  />
  <span aria-live="polite">
    <small>{label}</small> <b class={['display', { set: value !== 0 }]}>{value ? signed(value) : 0}</b>
  </span>
  <IconButton
    icon="plus"
    label="{label}: plus {by}"
    disabled={value >= MOST_TAPS * by}
    onclick={() => set(value + by)}
  />
</div>

<style>
  div {
    display: flex;
    flex: 1 0 auto;
    align-items: center;
    justify-content: space-between;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--edge);
  }
  span {
    display: grid;
    line-height: 1;
    text-align: center;
  }
  b {
    font-size: 1.25rem;
  }
  .set {
    color: var(--warn);
  }
</style>
