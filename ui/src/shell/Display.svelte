<script lang="ts">
  import Choice from '../parts/Choice.svelte';
  import { prefer, preferences } from './preferences.svelte';
</script>

<Choice
  label="Theme"
  options={{ auto: 'Automatic', light: 'Light', dark: 'Dark' }}
  value={preferences.theme}
  onchange={(theme) => prefer({ theme })}
/>
<Choice
  label="Text size"
  options={{ normal: 'Normal', large: 'Large', huge: 'Huge' }}
  value={preferences.text}
  onchange={(text) => prefer({ text })}
/>
