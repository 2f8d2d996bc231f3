<script lang="ts">
  import { limits, type ScenarioFile } from '../../api/wire';
  import TextField from '../../parts/TextField.svelte';
  import Section from '../Section.svelte';

  const { file }: { file: ScenarioFile } = $props();
</script>

<Section title="Story" note={file.setting}>
  <TextField
    label="Where and when"
    longest={limits.setting}
    placeholder="Normandy, June 1944"
    bind:value={file.setting}
  />
  <TextField label="In one sentence" longest={limits.summary} lines={2} bind:value={file.summary} />
  <TextField label="Briefing" longest={limits.briefing} lines={6} bind:value={file.briefing} />
  <TextField
    label="Minutes that it takes to play"
    inputmode="decimal"
    longest={String(limits.minutes).length}
    value={String(file.minutes ?? '')}
    objection={(text) => (/^\d*$/.test(text.trim()) ? undefined : 'Minutes are a whole number.')}
    onchange={(it) => (file.minutes = Number(it) || null)}
  />
</Section>
