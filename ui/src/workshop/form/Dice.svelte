<!-- A number, or dice and a number, such as 2D6+1. -->
<script lang="ts">
  import Select from '../../parts/Select.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import TextField from '../../parts/TextField.svelte';

  interface Props {
    label: string;
    value: string;
    /** The label is for screen readers alone. */
    bare: boolean;
    onchange: (value: string) => unknown;
  }
  const { label, value, bare, onchange }: Props = $props();
  const USUAL = ['D2', 'D3', 'D4', 'D6', 'D8', 'D10', 'D12', 'D20', '2D3', '2D6', '3D6', '4D6'];
  const MOST_ADDED = 50;
  const [whole, dice = '', plus = '0'] = $derived(
    /^(?:(\d*D\d+)(?:\+|$))?(\d+)?$/.exec(value.toUpperCase().replaceAll(' ', '')) ?? [],
  );
  const options = $derived(
    [...new Set(['', ...USUAL, dice])].map((it) => [it, it ? `${it} +` : 'No dice'] as const),
  );

  const write = (dice: string, plus: number): unknown =>
    onchange(dice ? `${dice}${plus ? `+${plus}` : ''}` : String(plus));
</script>

{#if whole === undefined}
  <TextField {label} placeholder="2, or dice such as 2D6+1" {value} {onchange} />
{:else}
  <fieldset>
    <legend class={['label', { unseen: bare }]}>{label}</legend>
    <div class="row">
      <Select
        label="{label}: dice"
        bare
        {options}
        value={dice}
        onchange={(it) => write(it, dice ? +plus : 0)}
      />
      <Stepper {label} bare least={0} most={MOST_ADDED} value={+plus} onchange={(it) => write(dice, it)} />
    </div>
  </fieldset>
{/if}
