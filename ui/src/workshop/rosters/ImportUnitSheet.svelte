<!-- Corrects one entry of a file. The app reads the file again after each change, and the picture follows. -->
<script lang="ts">
  import type { ReadUnit, UnitKind } from '../../api/wire';
  import { qualities } from '../../games/firefight/words';
  import Choice from '../../parts/Choice.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import { useCatalogue } from '../catalogue';
  import NameField from '../NameField.svelte';
  import Section from '../Section.svelte';
  import ImportGuesses from './ImportGuesses.svelte';
  import type { Correction, Import } from './importing.svelte';
  import ImportKit from './ImportKit.svelte';
  import ImportNote from './ImportNote.svelte';
  import { notCarried, unitNotes } from './importNotes';
  import UnitPicture from './UnitPicture.svelte';
  import { vehicleKinds } from './units';

  const { pending, unit, onclose }: { pending: Import; unit: ReadUnit; onclose: () => void } = $props();
  const { most_figures } = useCatalogue();
  const { weapons } = $derived(pending.reading);
  /** There is none while it is left out, or past a limit. */
  const [first] = $derived(unit.stored);
  /** The controls show a correction at once, before the app has answered. */
  const said = $derived(pending.choices.units[unit.entry] ?? {});
  const kind = $derived(said.kind ?? unit.vehicle ?? 'squad');
  const isByWeapon = $derived(kind === 'squad' && said.armedByHand);
  const correct = (change: Correction): void => pending.correct(unit.entry, change);

  /** A count of men is no count of vehicles, nor the reverse. */
  function become(next: UnitKind): void {
    correct({ kind: next, ...([kind, next].includes('squad') && { figures: undefined }) });
  }

  function arm(kit: Correction): void {
    pending.correct(unit.entry, { ...kit, ...(kit.row && { armedByHand: true }) });
  }

  function leaveOut(): void {
    pending.include(unit.entry, false);
    onclose();
  }
</script>

<Sheet title={unit.name} {onclose}>
  {#if unit.figures > 0}
    {#if first}<div class="picture" data-colour="green"><UnitPicture unit={first} {weapons} /></div>{/if}
    <Choice label="Kind" bare options={{ squad: 'Squad', ...vehicleKinds }} value={kind} onchange={become} />
    <Choice
      label="Quality"
      bare
      options={qualities}
      value={said.quality ?? unit.quality}
      onchange={(quality) => correct({ quality })}
    />
    <Stepper
      label={kind === 'squad' ? 'Figures in all' : 'Vehicles'}
      hint={isByWeapon ? 'Counted by weapon, below' : undefined}
      least={isByWeapon ? unit.figures : 1}
      most={isByWeapon ? unit.figures : most_figures}
      value={isByWeapon ? unit.figures : (said.figures ?? unit.figures)}
      onchange={(figures) => correct({ figures, ...(kind === 'squad' && { row: undefined }) })}
    />
    <ImportGuesses {pending} {unit} />
    <ImportNote texts={notCarried(unit)} />
    <Section title="Weapons">
      {#if unit.weapons}<p class="soft">The file says: {unit.weapons}</p>{/if}
      {#if first}<ImportKit stored={first} {weapons} onchange={arm} />{/if}
    </Section>
    <NameField value={said.name ?? unit.name} onchange={(name) => correct({ name })} />
    <button class="button danger" onclick={leaveOut}>Leave it out</button>
  {:else}
    <ImportNote texts={unitNotes(unit)} />
    <p>This is left out of the roster.</p>
    <button class="button" onclick={() => pending.include(unit.entry, true)}>Bring it in</button>
  {/if}
  {#snippet footer()}<button class="button primary" onclick={onclose}>Done</button>{/snippet}
</Sheet>

<style>
  .picture {
    --figure: 1.9rem;
    display: flex;
    justify-content: center;
    position: sticky;
    top: -0.9rem;
    z-index: 1;
    margin: -0.9rem -1rem -0.3rem;
    padding: 0.5rem 1rem 0.3rem;
    background: var(--ground);
  }
  /* The keyboard's focus must not end up behind the picture. */
  .picture ~ :global(* *) {
    scroll-margin-top: 4rem;
  }
</style>
