<script lang="ts">
  import Log from '../../../battle/Log.svelte';
  import Menu, { type Item } from '../../../battle/Menu.svelte';
  import Rulebook from '../../../parts/Rulebook.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import PrintChoices from '../../../print/PrintChoices.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import Briefing from '../Briefing.svelte';
  import { usePlay } from '../play.svelte';
  import { printouts } from '../words';
  import CorrectionsSheet from './CorrectionsSheet.svelte';
  import DeclareSheet from './DeclareSheet.svelte';
  import HexSheet from './HexSheet.svelte';
  import LaunchSheet from './LaunchSheet.svelte';
  import MissionSheet from './MissionSheet.svelte';
  import MusterSheet from './MusterSheet.svelte';
  import PartisanSheet from './PartisanSheet.svelte';
  import ScoreSheet from './ScoreSheet.svelte';
  import SecretsSheet from './SecretsSheet.svelte';
  import SettingsSheet from './SettingsSheet.svelte';
  import UnitSheet from './UnitSheet.svelte';

  const play = usePlay();
  const { battle, close } = play;
  const plain = {
    score: ScoreSheet,
    settings: SettingsSheet,
    corrections: CorrectionsSheet,
    partisans: PartisanSheet,
    mission: MissionSheet,
    declare: DeclareSheet,
  };
  const items: Item[] = [
    ['flag', 'Score', () => play.open({ name: 'score' })],
    ['clock', 'The scenario', () => play.open({ name: 'mission' })],
    ['map', 'Briefing', () => play.open({ name: 'briefing' })],
    ['book', 'Rules', () => play.open({ name: 'rules' })],
    ['dice', 'Dice and display', () => play.open({ name: 'settings' })],
    ['pencil', 'Correct by hand', () => play.open({ name: 'corrections' })],
  ];
</script>

<!-- A keyed list of one, so that a closing sheet keeps its own props to the last. -->
{#each play.sheet ? [play.sheet] : [] as sheet (sheet)}
  {#if sheet.name === 'unit'}
    {#if play.view.units[sheet.unit]}<UnitSheet unit={play.unit(sheet.unit)} />{/if}
  {:else if sheet.name === 'hex'}
    <HexSheet label={sheet.hex} />
  {:else if sheet.name === 'launch'}
    <LaunchSheet unit={sheet.unit} />
  {:else if sheet.name === 'secrets'}
    <SecretsSheet first={sheet.side} />
  {:else if sheet.name === 'muster'}
    <MusterSheet side={play.side(sheet.side)} group={sheet.group} title={sheet.title} />
  {:else if sheet.name === 'add'}
    <MusterSheet side={play.side(sheet.side)} title="Add to {play.side(sheet.side).name}" free />
  {:else if sheet.name === 'menu'}
    <Menu {battle} {items} print={['print', 'Print', () => play.open({ name: 'print' })]} onclose={close}>
      <b>N</b> ends the phase and <b>E</b> the turn. <b>F</b> fires, <b>1</b> to <b>6</b> are the die,
      <b>D</b>
      opens the unit, <b>S</b> is secrets, <b>C</b> declares, <b>M</b> is the scenario, <b>Esc</b> goes back
      and <b>Ctrl+Z</b> undoes.
    </Menu>
  {:else if sheet.name === 'rules'}
    <Sheet title="Rules" onclose={close}>
      {#await attempt(battle.ask({ type: 'rules' })) then book}<Rulebook
          rules={book?.rules ?? []}
          first={sheet.rule}
        />{/await}
    </Sheet>
  {:else if sheet.name === 'briefing'}
    <Sheet title="Briefing" onclose={close}>
      {#await attempt(battle.ask({ type: 'briefing' })) then briefing}{#if briefing}<Briefing
            {briefing}
          />{/if}{/await}
    </Sheet>
  {:else if sheet.name === 'print'}
    <Sheet title="Print" onclose={close}>
      <PrintChoices subject={{ battle: battle.now.id }} labels={printouts} />
    </Sheet>
  {:else if sheet.name === 'log'}
    <Sheet title="Log" onclose={close}><Log {battle} colours={play.colours} onrewind={close} /></Sheet>
  {:else}
    {const Plain = $derived(plain[sheet.name as keyof typeof plain])}
    <Plain />
  {/if}
{/each}
