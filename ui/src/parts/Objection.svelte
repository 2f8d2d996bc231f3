<!-- Why a field is wrong. -->
<script lang="ts">
  const { of, text }: { of: string; text: string } = $props();
</script>

<p class="wrong" id="{of}-objection" role="alert">{text}</p>

<style>
  :global([aria-invalid='true']) {
    --focus: var(--danger);
    border-color: var(--danger);
    box-shadow: inset 0 0 0 1px var(--danger);
  }
</style>
