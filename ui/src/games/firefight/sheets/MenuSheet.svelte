<script lang="ts">
  import Menu, { type Item } from '../../../battle/Menu.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const blinds: Item = ['lock', 'Hidden units', () => play.open({ name: 'blinds' })];
  const isMapped = play.view.map !== undefined;

  async function switchMap(): Promise<void> {
    play.map.inFront = true;
    if (await play.map.tell({ type: 'switch', on: !isMapped })) play.close();
  }

  const items: Item[] = [
    ['pin', isMapped ? 'Put the map away' : 'Play on the map', switchMap],
    ...(play.view.hidden ? [blinds] : []),
    ['flag', 'Objectives and score', () => play.open({ name: 'score' })],
    ['map', 'Briefing and table', () => play.open({ name: 'briefing' })],
    ['camera', 'Table photo', () => play.open({ name: 'table' })],
    ['book', 'Rules', () => play.open({ name: 'rules' })],
    ['dice', 'Dice, cards and display', () => play.open({ name: 'settings' })],
    ['plus', 'Add a unit', () => play.open({ name: 'add_unit' })],
    ['plus', 'Add a building', () => play.open({ name: 'add' })],
    ['tag', 'Markers and notes', () => play.open({ name: 'markers' })],
    ['pencil', 'Correct by hand', () => play.open({ name: 'corrections' })],
  ];
  if (isMapped) items.splice(1, 0, ['pencil', 'Draw the terrain', () => play.open({ name: 'plan' })]);
  if (play.view.secret_results)
    items.unshift(['eye', 'Secret results', () => play.open({ name: 'secrets' })]);
  const print: Item = ['print', 'Print cards, ruler and rules', () => play.open({ name: 'print' })];
</script>

<Menu battle={play.battle} {items} {print} onclose={play.close}>
  <b>1</b> to <b>0</b> pick a card, unit, target or range. <b>F</b> fires, <b>M</b> moves, <b>C</b> is cover,
  <b>R</b> rallies, <b>A</b> assaults, <b>B</b> is buildings, <b>E</b> ends the turn, <b>S</b> is the special,
  <b>I</b>
  interrupts, <b>Esc</b> goes back and
  <b>Ctrl+Z</b> undoes.
</Menu>
