<!-- Text that takes effect as it is typed, so that no way of leaving can lose it. -->
<script lang="ts">
  import { notices } from '../shell/notices.svelte';

  interface Props {
    label: string;
    value: string;
    onchange: (text: string) => unknown;
    /** Why a text cannot be taken. It is then only shown, and what was there before stands. */
    objection?: (text: string) => string | undefined;
    longest?: number;
    lines?: number;
    placeholder?: string;
    inputmode?: 'decimal';
  }
  const { label, value, onchange, objection, longest, lines, placeholder, inputmode }: Props = $props();
  const id = $props.id();
  let typing = $state<string>();
  let before = '';

  function oninput(event: Event & { currentTarget: { value: string } }): void {
    if (typing === undefined) before = value;
    typing = event.currentTarget.value;
    onchange(objection?.(typing) ? before : typing);
  }

  function onchanged(): void {
    const text = typing === undefined ? undefined : objection?.(typing);
    if (text) notices.show({ text, bad: true });
    typing = undefined;
  }

  const shared = $derived({ id, maxlength: longest, placeholder, oninput, onchange: onchanged });
</script>

<div class="field">
  <label class="label" for={id}>{label}</label>
  {#if lines}
    <textarea {...shared} rows={lines} value={typing ?? value}></textarea>
  {:else}
    <input {...shared} {inputmode} autocomplete="off" value={typing ?? value} />
  {/if}
</div>
