<!-- The whole scenario as a variant leaves it. Whatever is changed here becomes one of the variant's changes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../../api/client';
  import type { ScenarioFile } from '../../api/wire';
  import { attempt } from '../../shell/notices.svelte';
  import { taps } from '../../shell/taps.svelte';
  import { carryOver } from '../carryOver';
  import { copyOf } from '../catalogue';
  import Chapters from '../form/Chapters.svelte';
  import { Form, noWords, type Place } from '../form/form.svelte';
  import { provideScenario, useScenario, type OpenScenario } from './context';

  const { place }: { place: Place } = $props();
  const scenario = useScenario();
  const variant = $derived(place.parent?.key ?? '');
  const whole = untrack(() => place.form.source);
  const played = $state({} as ScenarioFile);
  let vocabulary = $state.raw(noWords);
  /** As the app last had it. */
  let known = '{}';
  let unanswered = 0;

  let asking = Promise.resolve(true);
  /** An edit that the app makes, such as a rename, is the variant's own too. */
  const ask: OpenScenario['ask'] = (request) => {
    async function edit(): Promise<boolean> {
      const asked = JSON.stringify(played);
      const reply = await attempt(taps.aside(() => request(copyOf(played))));
      if (reply && asked !== JSON.stringify(played)) return edit();
      if (reply) carryOver(played, reply.draft);
      return !!reply;
    }
    return (asking = asking.then(edit));
  };
  const parts = scenario.partsFor(provideScenario({ ...scenario, draft: played, ask }));

  const { input } = whole.field;
  const fields =
    input.type === 'group' ? input.fields.filter(({ key }) => key !== 'name' && key !== 'variants') : [];
  const form = new Form({
    field: { ...whole.field, input: { type: 'group', fields } },
    file: played,
    parts: { ...whole.parts, ...parts, views: whole.parts.views, takesHouseRules: false },
    standard: whole.file,
    builtIn: whole.standard,
    get vocabulary() {
      return vocabulary;
    },
    get warnings() {
      return place.warnings.map((it) => ({ ...it, path: it.path.slice(place.path.length) }));
    },
  });

  // From the draft to the form: at first, and after an undo.
  $effect(() => {
    const request = { type: 'vary_scenario', draft: copyOf(scenario.draft), variant } as const;
    let isLatest = true;
    void attempt(taps.aside(() => call('scenario', request))).then((reply) => {
      if (!reply || !isLatest) return;
      vocabulary = reply.vocabulary;
      if (unanswered > 0) return;
      carryOver(played, reply.draft);
      known = JSON.stringify(played);
    });
    return () => (isLatest = false);
  });

  // From the form to the draft.
  $effect(() => {
    if (JSON.stringify(played) === known) return;
    known = JSON.stringify(played);
    unanswered++;
    const change = untrack(() => ({ variant, played: copyOf(played) }));
    void untrack(() =>
      scenario.ask((draft) => call('scenario', { type: 'vary_scenario', draft, ...change })),
    ).then(() => unanswered--);
  });

  let sought: string[] | undefined;
  $effect(() => {
    if (place.isSought) sought = place.form.sought?.slice(place.path.length);
    if (vocabulary === noWords || !sought) return;
    void form.show(sought);
    sought = undefined;
  });
</script>

<fieldset class="stack tight">
  <legend class="label">{place.field.label}</legend>
  <p class="soft">{place.field.hint}</p>
  {#if vocabulary !== noWords}<Chapters place={form.root} chapters={form.source.parts.chapters} />{/if}
</fieldset>
