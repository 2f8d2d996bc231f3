<!-- A number, by taps or typed. The app judges whatever bounds it is not given. -->
<script lang="ts">
  import { notices } from '../shell/notices.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    value: number;
    least?: number;
    most?: number;
    /** What a tap adds. Only with a fraction can one be typed. */
    by?: number;
    hint?: string;
    /** The label is for screen readers alone. */
    bare?: boolean;
    onchange: (value: number) => unknown;
  }
  const {
    label,
    value,
    least = -Infinity,
    most = Infinity,
    by = 1,
    hint,
    bare = false,
    onchange,
  }: Props = $props();
  const id = $props.id();

  async function typed(input: HTMLInputElement): Promise<void> {
    const text = input.value.trim().replace('−', '-').replace(',', '.');
    const form = by === 1 ? /^[-+]?\d{1,6}$/ : /^\d{1,6}(\.\d\d?)?$/;
    if (form.test(text) && Number(text) >= least && Number(text) <= most) await onchange(Number(text));
    else {
      const bounds =
        most < Infinity ? ` from ${least} to ${most}` : least > -Infinity ? `, ${least} or more` : '';
      notices.show({
        text: `${label} must be a ${by === 1 ? 'whole ' : ''}number${bounds}, not “${text}”.`,
        bad: true,
      });
    }
    input.value = String(value);
  }

  function step(change: number): unknown {
    return onchange(Math.max(least, Math.round((value + change) * 100) / 100));
  }
</script>

<div class="row" data-repeats>
  <div class={bare ? 'unseen' : 'grow words'}>
    <label for={id}>{label}</label>
    {#if hint}<p class="soft">{hint}</p>{/if}
  </div>
  <IconButton icon="minus" label="{label}: less" disabled={value <= least} onclick={() => step(-by)} />
  <span>
    <input
      {id}
      inputmode={least < 0 ? 'text' : by === 1 ? 'numeric' : 'decimal'}
      {value}
      onchange={(event) => typed(event.currentTarget)}
    />
  </span>
  <IconButton icon="plus" label="{label}: more" disabled={value >= most} onclick={() => step(by)} />
</div>

<style>
  .row {
    position: relative;
    flex: none;
    gap: 2px;
  }
  .words {
    line-height: 1.15;
    text-wrap: balance;
  }
  label {
    font-weight: 600;
  }
  span {
    flex: none;
    width: 52px;
  }
  input {
    text-align: center;
    padding: 0;
  }
</style>
