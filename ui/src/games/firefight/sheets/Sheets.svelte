<script lang="ts">
  import Log from '../../../battle/Log.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import PrintChoices from '../../../print/PrintChoices.svelte';
  import BlindsSheet from '../hidden/BlindsSheet.svelte';
  import Errands from '../people/Errands.svelte';
  import Whereabouts from '../map/Whereabouts.svelte';
  import { usePlay } from '../play.svelte';
  import Assets from '../support/Assets.svelte';
  import SupportSheet from '../support/SupportSheet.svelte';
  import CareOffers from '../wounded/CareOffers.svelte';
  import AddUnitSheet from '../script/AddUnitSheet.svelte';
  import SecretResults from '../script/SecretResults.svelte';
  import BriefingSheet from './BriefingSheet.svelte';
  import CorrectionsSheet from './CorrectionsSheet.svelte';
  import MarkersSheet from './MarkersSheet.svelte';
  import MenuSheet from './MenuSheet.svelte';
  import Offers from './Offers.svelte';
  import RulesSheet from './RulesSheet.svelte';
  import ScoreSheet from './ScoreSheet.svelte';
  import SettingsSheet from './SettingsSheet.svelte';
  import SpecialSheet from './SpecialSheet.svelte';
  import Tests from './Tests.svelte';
  import UnitSheet from './UnitSheet.svelte';
  import VillageSheets from './VillageSheets.svelte';

  const play = usePlay();
  const plain = {
    menu: MenuSheet,
    score: ScoreSheet,
    briefing: BriefingSheet,
    settings: SettingsSheet,
    corrections: CorrectionsSheet,
    markers: MarkersSheet,
    add_unit: AddUnitSheet,
    secrets: SecretResults,
  };
</script>

<!-- A keyed list of one, so that a closing sheet keeps its own props to the last. -->
{#each play.sheet ? [play.sheet] : [] as sheet (sheet)}
  {#if sheet.name === 'unit'}
    <UnitSheet unit={play.unit(sheet.unit)} />
  {:else if sheet.name === 'orders'}
    {const unit = $derived(play.unit(sheet.unit))}
    <Sheet title="Orders for {unit.label}" colour={play.side(unit.side).colour} onclose={play.close}>
      {#if play.view.people}<Errands {unit} />{/if}
      {#if play.view.map}<Whereabouts map={play.view.map} unit={unit.id} />{/if}
      <Assets side={unit.side} unit={unit.id} />
      <CareOffers {unit} />
      <Offers {unit} />
      <Tests {unit} />
    </Sheet>
  {:else if sheet.name === 'building' || sheet.name === 'add' || sheet.name === 'conditions'}
    <VillageSheets {sheet} />
  {:else if sheet.name === 'table'}
    {#await import('../photo/TableSheet.svelte') then { default: TableSheet }}<TableSheet
        first={sheet.unit}
      />{/await}
  {:else if sheet.name === 'plan'}
    {#await import('../plan/BattlePlan.svelte') then { default: BattlePlan }}<BattlePlan />{/await}
  {:else if sheet.name === 'support'}
    <SupportSheet asset={sheet.asset} unit={sheet.unit} />
  {:else if sheet.name === 'special'}
    <SpecialSheet sides={sheet.sides} reacting={sheet.reacting} />
  {:else if sheet.name === 'blinds'}
    <BlindsSheet only={sheet.side} />
  {:else if sheet.name === 'rules'}
    <RulesSheet first={sheet.rule} />
  {:else if sheet.name === 'print'}
    <Sheet title="Print" onclose={play.close}>
      <PrintChoices subject={{ battle: play.battle.now.id }} />
    </Sheet>
  {:else if sheet.name === 'log'}
    <Sheet title="Log" onclose={play.close}>
      <Log battle={play.battle} colours={play.colours} onrewind={play.close} />
    </Sheet>
  {:else}
    {const Plain = $derived(plain[sheet.name])}
    <Plain />
  {/if}
{/each}
