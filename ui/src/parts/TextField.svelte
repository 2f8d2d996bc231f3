<!-- Text that takes effect as it is typed, so that no way of leaving can lose it. -->
<script lang="ts">
  import { judged } from './forms';
  import Objection from './Objection.svelte';

  interface Props {
    label: string;
    value: string;
    onchange?: (text: string) => unknown;
    /** Why a text cannot be taken. It then stays in the field, marked, and what was there before stands. */
    objection?: (text: string) => string | undefined;
    longest?: number;
    lines?: number;
    placeholder?: string;
    inputmode?: 'decimal';
  }
  let {
    label,
    value = $bindable(),
    onchange = (it) => (value = it),
    objection,
    longest,
    lines,
    placeholder,
    inputmode,
  }: Props = $props();
  const id = $props.id();
  let typing = $state<string>();
  let before = '';
  /** Changes that the app has yet to make. What they bring meanwhile is this field's own typing, and not a new value. */
  let unanswered = $state(0);
  const saved = $derived(unanswered > 0 ? before : value);
  /** Left in the field until it is mended, or another value takes its place. */
  let refused = $derived.by<string | undefined>(() => void saved);
  const wrong = $derived(refused === undefined ? undefined : objection?.(typing ?? refused));

  async function oninput(event: Event & { currentTarget: { value: string } }): Promise<void> {
    if (typing === undefined) before = value;
    typing = event.currentTarget.value;
    unanswered++;
    await Promise.resolve(onchange(objection?.(typing) ? before : typing)).finally(() => unanswered--);
  }

  function judge(): void {
    if (typing !== undefined) refused = objection?.(typing) ? typing : undefined;
    typing = undefined;
  }

  const shared = $derived({
    ...judged(id, wrong),
    maxlength: longest,
    placeholder,
    oninput,
    onchange: judge,
    onblur: judge,
  });
</script>

<div class="field">
  <label class="label" for={id}>{label}</label>
  {#if lines}
    <textarea {...shared} rows={lines} value={typing ?? refused ?? value}></textarea>
  {:else}
    <input {...shared} {inputmode} autocomplete="off" value={typing ?? refused ?? value} />
  {/if}
  {#if wrong}<Objection of={id} text={wrong} />{/if}
</div>
