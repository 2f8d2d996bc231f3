<script lang="ts">
  import type { Force } from '../../../api/wire';
  import { keyOf } from '../../../parts/options';
  import type { ForceGroups } from './forces';

  /** `none` is what it is called to choose no force. */
  let { force = $bindable(), groups, none }: { force?: Force; groups: ForceGroups; none: string } = $props();
</script>

<select
  aria-label="Force"
  value={keyOf(force)}
  onchange={({ currentTarget: { value } }) => (force = value ? (JSON.parse(value) as Force) : undefined)}
>
  <option value="">{none}</option>
  {#each groups as [label, forces] (label)}
    <optgroup {label}>
      {#each forces as [option, name] (option)}<option value={keyOf(option)}>{name}</option>{/each}
    </optgroup>
  {/each}
</select>
