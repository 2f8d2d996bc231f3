<!-- A number of steps, or a length. -->
<script lang="ts">
  import Select from '../../parts/Select.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import TextField from '../../parts/TextField.svelte';

  interface Props {
    label: string;
    value: number | string;
    /** In steps. */
    most: number;
    /** The label is for screen readers alone. */
    bare: boolean;
    onchange: (value: number | string) => unknown;
  }
  const { label, value, most, bare, onchange }: Props = $props();
  const STEPS = 'steps';
  const units = [STEPS, 'in', 'cm', 'mm'].map((unit) => [unit, unit] as const);
  const [, number, unit = STEPS] = $derived(/^(\d+(?:\.\d\d?)?) ?(in|cm|mm)?$/.exec(String(value)) ?? []);
  const LONGEST = 9999;

  function write(number: number, unit: string): unknown {
    // A length cannot be nothing.
    return onchange(unit === STEPS ? Math.min(Math.round(number), most) : `${number || 1} ${unit}`);
  }
</script>

{#if number === undefined}
  <TextField {label} value={String(value)} {onchange} />
{:else}
  <div class="row wrap">
    {#if !bare}<b class="name" aria-hidden="true">{label}</b>{/if}
    <div class="row amount">
      <Stepper
        {label}
        bare
        least={unit === STEPS ? 0 : 0.5}
        most={unit === STEPS ? most : LONGEST}
        fractions={unit !== STEPS}
        value={Number(number)}
        onchange={(it) => write(it, unit)}
      />
      <Select
        label="{label}: measured in"
        bare
        options={units}
        value={unit}
        onchange={(it) => write(Number(number), it)}
      />
    </div>
  </div>
{/if}

<style>
  .row {
    gap: 0;
  }
  .name {
    flex: 1 1 min-content;
    line-height: 1.15;
  }
  .amount {
    flex: none;
    margin-left: auto;
  }
  .amount :global(select) {
    width: 4.6rem;
    padding-inline: 0.4rem 1.5rem;
  }
</style>
