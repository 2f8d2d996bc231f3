<script lang="ts">
  import { limits, type ScenarioFile } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import TextField from '../../parts/TextField.svelte';
  import { removeFrom } from '../removal';
  import EffectList from '../rules/EffectList.svelte';
  import type { Cast } from '../rules/effects';
  import Section from '../Section.svelte';
  import Condition from './Condition.svelte';
  import { useDraft } from './draft.svelte';
  import Item from './Item.svelte';

  const { file, cast }: { file: ScenarioFile; cast: Cast } = $props();
  const draft = useDraft();
</script>

<Section
  title="Events and reinforcements"
  note={file.events.length > 0 ? String(file.events.length) : undefined}
>
  <p class="soft">Each happens once. To hold a unit back, open it and tick “A reinforcement”.</p>
  {#each file.events as event (event)}
    <Item kind="Event" item={event} onremove={() => removeFrom(file.events, event, event.name)}>
      <Condition {event} />
      <TextField
        label="Read out to the players"
        lines={2}
        longest={limits.event_text}
        bind:value={event.text}
      />
      <EffectList effects={event.effects} {cast} allows={({ alone, targets }) => !alone && !targets} />
    </Item>
  {/each}
  <button class="button" onclick={() => draft.edit(() => ({ type: 'add_event' }))}>
    <Icon name="plus" />Add an event
  </button>
</Section>
