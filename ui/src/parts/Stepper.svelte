<!-- A number, by taps or typed. The app judges whatever bounds it is not given. -->
<script lang="ts">
  import { notices } from '../shell/notices.svelte';
  import { judged } from './forms';
  import IconButton from './IconButton.svelte';
  import Objection from './Objection.svelte';

  interface Props {
    label: string;
    value: number;
    least?: number;
    most?: number;
    /** What a tap adds. */
    by?: number;
    /** Whether one can be typed. */
    fractions?: boolean;
    hint?: string;
    /** The label is for screen readers alone. */
    bare?: boolean;
    onchange?: (value: number) => unknown;
  }
  let {
    label,
    value = $bindable(),
    least = -Infinity,
    most = Infinity,
    by = 1,
    fractions = by !== 1,
    hint,
    bare = false,
    onchange = (it) => (value = it),
  }: Props = $props();
  const id = $props.id();

  const saved = $derived(value);
  /** It stands until the text is mended, or another value takes its place. */
  let objection = $derived.by<string | undefined>(() => void saved);
  let input: HTMLInputElement;

  const text = (): string => input.value.trim().replace('−', '-').replace(',', '.');

  function objectionToText(): string | undefined {
    const form = fractions ? /^\d{1,6}(\.\d\d?)?$/ : /^[-+]?\d{1,6}$/;
    const isSound = form.test(text()) && Number(text()) >= least && Number(text()) <= most;
    if (isSound || text() === String(value)) return undefined;
    const bounds =
      most < Infinity ? ` from ${least} to ${most}` : least > -Infinity ? `, ${least} or more` : '';
    return `${label} must be a ${fractions ? '' : 'whole '}number${bounds}.`;
  }

  /** With no label in sight there is no room for it. */
  function tellIfBare(): void {
    if (bare && objection) notices.show({ text: objection, bad: true });
  }

  async function typed(): Promise<void> {
    objection = objectionToText();
    if (objection) return tellIfBare();
    const field = input;
    await onchange(Number(text()));
    field.value = String(value);
  }

  function step(change: number): unknown {
    [objection, input.value] = [undefined, String(value)];
    return onchange(Math.max(least, Math.round((value + change) * 100) / 100));
  }
</script>

<div class="row" data-sends-nothing data-repeats>
  <div class={bare ? 'unseen' : 'grow words'}>
    <label for={id} class={{ unseen: objection }}>{label}</label>
    {#if objection}<Objection of={id} text={objection} />{:else if hint}<p class="soft">{hint}</p>{/if}
  </div>
  <IconButton icon="minus" label="{label}: less" disabled={value <= least} onclick={() => step(-by)} />
  <span>
    <input
      bind:this={input}
      {...judged(id, objection)}
      inputmode={least < 0 ? 'text' : fractions ? 'decimal' : 'numeric'}
      {value}
      oninput={() => (objection &&= objectionToText())}
      onchange={typed}
      onblur={() => (objection ??= objectionToText())}
      onfocus={tellIfBare}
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
