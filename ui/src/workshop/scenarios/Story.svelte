<script lang="ts">
  import type { ScenarioFile } from '../../api/wire';
  import TextField from '../../parts/TextField.svelte';
  import Section from '../Section.svelte';

  const { file }: { file: ScenarioFile } = $props();
</script>

<Section title="Story" note={file.setting}>
  <TextField
    label="Where and when"
    longest={80}
    placeholder="Normandy, June 1944"
    value={file.setting}
    onchange={(it) => (file.setting = it)}
  />
  <TextField
    label="In one sentence"
    longest={300}
    lines={2}
    value={file.summary}
    onchange={(it) => (file.summary = it)}
  />
  <TextField
    label="Briefing"
    longest={4000}
    lines={6}
    value={file.briefing}
    onchange={(it) => (file.briefing = it)}
  />
  <TextField
    label="Minutes that it takes to play"
    inputmode="decimal"
    longest={4}
    value={String(file.minutes ?? '')}
    objection={(text) => (/^\d*$/.test(text.trim()) ? undefined : 'Minutes are a whole number.')}
    onchange={(it) => (file.minutes = Number(it) || null)}
  />
</Section>
