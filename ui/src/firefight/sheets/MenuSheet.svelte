<script lang="ts">
  import { device } from '../../api/device.svelte';
  import { exportBattle } from '../../api/files';
  import { leaveSeat } from '../../battle/leaving';
  import { useHosting } from '../../host/hosting.svelte';
  import Icon from '../../parts/Icon.svelte';
  import type { IconName } from '../../parts/icons';
  import Sheet from '../../parts/Sheet.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import { go } from '../../shell/route.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const hosting = useHosting();

  async function save(): Promise<void> {
    if (await attempt(exportBattle(play.battle.now.id))) play.close();
    await play.battle.refresh();
  }

  type Item = [IconName, string, () => unknown];

  function invite(): void {
    play.close();
    void hosting?.open();
  }

  const hosts: Item[] = [
    ...(device.alone ? [] : [['phone', 'Invite phones', invite] satisfies Item]),
    ['print', 'Print cards, ruler and rules', () => play.open({ name: 'print' })],
    ['export', 'Export as a file', save],
    ['home', 'All battles', () => go('home')],
  ];
  const guests: Item[] = [['close', 'Leave this seat', leaveSeat]];
  const items: Item[] = [
    ['flag', 'Objectives and score', () => play.open({ name: 'score' })],
    ['map', 'Briefing and table', () => play.open({ name: 'briefing' })],
    ['book', 'Rules', () => play.open({ name: 'rules' })],
    ['dice', 'Dice, cards and display', () => play.open({ name: 'settings' })],
    ['plus', 'Add a building', () => play.open({ name: 'add' })],
    ['pencil', 'Correct by hand', () => play.open({ name: 'corrections' })],
    ...(hosting ? hosts : guests),
  ];
</script>

<Sheet title={play.battle.now.name} onclose={play.close}>
  <div class="stack">
    {#each items as [icon, label, onclick] (label)}
      <button class="button" {onclick}><Icon name={icon} />{label}</button>
    {/each}
  </div>
  <p class="soft">
    Keys: <b>1</b> to <b>0</b> pick a card, unit, target or range. <b>F</b> fires, <b>M</b> moves, <b>C</b> is
    cover,
    <b>R</b> rallies, <b>A</b> assaults, <b>B</b> is buildings, <b>E</b> ends the turn, <b>S</b> is the
    special, <b>I</b> interrupts, <b>Esc</b> goes back and
    <b>Ctrl+Z</b> undoes.
  </p>
</Sheet>

<style>
  div {
    gap: 0.35rem;
  }
  button {
    gap: 0.8rem;
    justify-content: start;
    border-color: var(--line);
  }
  @media (hover: none) {
    p {
      display: none;
    }
  }
</style>
