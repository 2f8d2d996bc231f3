<!-- Why a field is wrong. -->
<script lang="ts">
  const { of, text }: { of: string; text: string } = $props();
</script>

<p id="{of}-objection" role="alert">{text}</p>

<style>
  p {
    color: var(--danger);
    font-weight: 600;
  }
  :global([aria-invalid='true']) {
    --focus: var(--danger);
    border-color: var(--danger);
    box-shadow: inset 0 0 0 1px var(--danger);
  }
</style>
