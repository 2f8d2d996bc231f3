<!-- A line of text and the button that saves it. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    action: string;
    onsubmit: (text: string) => unknown;
  }
  const { label, value, action, onsubmit }: Props = $props();
  const id = $props.id();
  // Through a derived, so that a new view of the same name does not wipe what is being typed.
  const saved = $derived(value);
  let text = $derived(saved);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit(text);
  }
</script>

<form onsubmit={submit}>
  <label class="label" for={id}>{label}</label>
  <div class="row">
    <input {id} class="grow" autocomplete="off" bind:value={text} />
    <button class="button">{action}</button>
  </div>
</form>

<style>
  label {
    display: block;
    margin-bottom: 0.25rem;
  }
</style>
