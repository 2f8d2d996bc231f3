<!-- A whole number, by taps or typed. The app judges its bounds. -->
<script lang="ts">
  import { notices } from '../shell/notices.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    value: number;
    least?: number;
    onchange: (value: number) => unknown;
  }
  const { label, value, least = -Infinity, onchange }: Props = $props();
  const id = $props.id();

  async function typed(input: HTMLInputElement): Promise<void> {
    const text = input.value.trim();
    if (/^-?\d{1,6}$/.test(text) && Number(text) >= least) await onchange(Number(text));
    else {
      const bound = least > -Infinity ? `, ${least} or more` : '';
      notices.show({ text: `${label} must be a whole number${bound}, not “${text}”.`, bad: true });
    }
    input.value = String(value);
  }
</script>

<div class="row">
  <label class="grow" for={id}>{label}</label>
  <IconButton
    icon="minus"
    label="{label}: less"
    disabled={value <= least}
    onclick={() => onchange(value - 1)}
  />
  <span><input {id} inputmode="numeric" {value} onchange={(event) => typed(event.currentTarget)} /></span>
  <IconButton icon="plus" label="{label}: more" onclick={() => onchange(value + 1)} />
</div>

<style>
  .row {
    gap: 2px;
  }
  label {
    font-weight: 600;
  }
  span {
    flex: none;
    width: 60px;
  }
  input {
    text-align: center;
    padding: 0;
  }
</style>
