<!-- A formula. It reads in the scenario's own words, and is built from them, so that nobody has to know an id. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { limits, type Phrase } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import Select from '../../parts/Select.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import TextField from '../../parts/TextField.svelte';
  import type { Place } from './form.svelte';
  import Picks from './Picks.svelte';
  import { capital } from './summaries';

  interface Props {
    place: Place;
    /** It is true or false, and not an amount. */
    condition: boolean;
    onchange: (text: string | null) => unknown;
  }
  const { place, condition, onchange }: Props = $props();
  const { label, none } = $derived(place.field);
  const { queries: asked, readings, names } = $derived(place.form.source.vocabulary);
  const A_NUMBER: Phrase = { name: '1', arguments: [], label: 'A number', takes_units: false, is_test: true };
  const queries = $derived([...asked, A_NUMBER]);
  const text = $derived(String(place.value ?? ''));
  const signs = {
    '≥': '>=',
    '≤': '<=',
    '=': '==',
    '+': '+',
    '−': '-',
    '×': '*',
    and: 'and',
    or: 'or',
    not: 'not',
  };
  let isOpen = $state(false);
  /** A query that waits to be told which units. */
  let asking = $state<{ phrase: Phrase; units: string[] }>();
  let box: HTMLElement;

  /** The number that it ends in can be stepped, unless that is the 1 that means always. */
  const [, head, number] = $derived(
    (!condition && /^()(-?\d{1,4})$/.exec(text)) || /^(.*[-+*/<>=]\s*)(\d{1,4})$/.exec(text) || [],
  );
  /** The last reading stands until the app has read the latest text. */
  let lastRead = '';
  const reading = $derived.by(() => {
    if (!text.trim()) return none ?? '';
    if (condition && text === '1') return 'Always';
    if (!readings[text] && place.warnings.length > 0) return text;
    return (lastRead = readings[text] ?? (lastRead || text));
  });

  const write = (text: string): unknown => onchange(none !== undefined && !text.trim() ? null : text);

  function extend({ name, arguments: given, is_test }: Phrase, units: string[] = []): void {
    const all = [...given, ...units];
    const word = all.length > 0 ? `${name}(${all.join(', ')})` : name;
    const sofar = text.trim() === '1' ? '' : text.trim();
    const isOpenEnded = /(^|[-+*/<>=(,]|\b(and|or|not))$/.test(sofar);
    const joiner = isOpenEnded ? '' : condition ? 'and' : /^-?[\d.]+$/.test(sofar) ? '*' : '+';
    const isCompared = condition && !is_test && !/[-+*/<>=(,]$/.test(sofar);
    write([sofar, joiner, word, isCompared && '>= 1'].filter(Boolean).join(' '));
    asking = undefined;
    box.querySelector('select')?.focus();
  }

  /** A comparison brings its number, or takes the place of the one that the formula ends in. */
  function addSign(sign: string): unknown {
    if (!/[<>=]/.test(sign)) return write(`${text.trim()} ${sign} `.trimStart());
    const [, stem = text, compared = '1'] = /^(.*?)[<>=!]+\s*(\d+)?\s*$/.exec(text) ?? [];
    return write(`${stem.trim()} ${sign} ${compared}`);
  }

  async function toggle(): Promise<void> {
    isOpen = !isOpen;
    await tick();
    if (isOpen) box.querySelector('select')?.focus();
  }
</script>

<fieldset bind:this={box}>
  <legend class="label">{label}</legend>
  <div class="row wrap shown">
    {#if number === undefined}
      <button
        class="row grow reading"
        aria-label="{label}: {reading}"
        aria-expanded={isOpen}
        onclick={toggle}
      >
        <span class={['grow', { soft: !text }]}>{reading}</span><Icon name={isOpen ? 'check' : 'pencil'} />
      </button>
    {:else}
      <span class="head">{head ? reading.replace(/\s*\d+$/, '') : ''}</span>
      <Stepper
        {label}
        bare
        least={head ? 0 : -9999}
        most={9999}
        value={Number(number)}
        onchange={(it) => write(`${head}${it}`)}
      />
      <IconButton
        icon={isOpen ? 'check' : 'pencil'}
        label="{label}: {isOpen ? 'done' : 'write a formula'}"
        onclick={toggle}
      />
    {/if}
  </div>
  {#if isOpen}
    <div class="stack tight builder">
      <Select
        label="Add to the formula"
        bare
        options={queries.map((it, at) => [at, capital(it.label)] as const)}
        onchange={(at) => {
          const phrase = queries[at];
          if (phrase?.takes_units) asking = { phrase, units: [] };
          else if (phrase) extend(phrase);
        }}
      />
      {#if asking}
        {const { phrase, units } = $derived(asking)}
        <Picks
          label="Which units"
          none="All"
          negates
          options={(names.units ?? []).map(([id, name]) => [id, capital(name)])}
          picked={units}
          onchange={(units) => (asking = { phrase, units })}
        />
        <button class="button" onclick={() => extend(phrase, units)}><Icon name="plus" />Add it</button>
      {/if}
      <div class="chips">
        {#each Object.entries(signs) as [sign, written] (sign)}
          <button class="button" onclick={() => addSign(written)}>
            {sign}
          </button>
        {/each}
        <button class="button" onclick={() => write(none === undefined ? '1' : '')}>Clear</button>
      </div>
      <TextField label="As it is written" longest={limits.formula} value={text} onchange={write} />
    </div>
  {/if}
</fieldset>

<style>
  legend {
    margin-bottom: 0.2rem;
  }
  .shown {
    gap: 0.2rem 0;
    justify-content: end;
    font-weight: 600;
    line-height: 1.15;
  }
  .head {
    flex: 1 1 auto;
  }
  .reading {
    --icon: 1.2rem;
    min-height: var(--tap);
    padding: 0.3rem 0.7rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: left;
  }
  .reading > .soft {
    font-size: 1rem;
    font-weight: 400;
  }
  .builder {
    margin-top: 0.3rem;
    padding: 0.4rem;
    border-radius: var(--radius);
    background: var(--sunk);
  }
  .chips > * {
    flex: 1 1 17%;
    padding: 0;
  }
</style>
