// From starting the program to a control that can be tapped, by turns, through the same driver.
import { expect, test } from '@playwright/test';
import { Window } from '../window/webdriver';
import { median, within } from './figures';

test('a launch', async () => {
  const window = new Window(test.info().outputPath('home'));
  async function launch(program: string, control: string) {
    const started = await window.launch(program);
    while (!(await window.run('return document.querySelector(arguments[0]) !== null', control)));
    const seconds = (performance.now() - started) / 1000;
    await window.kill();
    return seconds;
  }

  try {
    await window.launch();
    await window.tap('Start here', 'Start the battle');
    await expect.poll(() => window.text()).toContain('play a card');
    await window.kill();
    const [ours, empty]: number[][] = [[], []];
    for (let run = 0; run < 9; run++) {
      empty.push(await launch('examples/empty', 'button'));
      ours.push(await launch('adjutant', '[aria-label="Play the 2"]'));
    }
    within('A launch into a battle, beside an empty window', median(ours), median(empty), 1.5);
  } finally {
    await window.kill();
  }
});
