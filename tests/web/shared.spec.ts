// Another app hands a file over, through the phone's share sheet.
import { readFileSync } from 'node:fs';
import { expect, test } from './phone';

test('a file that is shared with the installed app is opened, once', async ({ phone }) => {
  const player = await phone.launch();
  await phone.readyForOffline();
  await phone.page.waitForFunction('navigator.serviceWorker.controller');
  const { share_target: target } = JSON.parse(readFileSync('ui/web/public/manifest.json', 'utf8'));
  // As the phone sends it.
  await phone.page.evaluate(
    ({ target: { params, ...attributes }, text }) => {
      const form = Object.assign(document.createElement('form'), attributes);
      const [field, chosen] = [document.createElement('input'), new DataTransfer()];
      chosen.items.add(new File([text], 'rules.toml.txt'));
      form.append(Object.assign(field, { type: 'file', name: params.files[0].name }));
      field.files = chosen.files;
      document.body.appendChild(form).submit();
    },
    { target, text: readFileSync('tests/library/1/rules.toml', 'utf8') },
  );
  await player.button('Open it').click();
  await expect(player.field('Name of the rule set')).toHaveValue('Thursday night');
  expect(await phone.page.evaluate(() => caches.keys())).toHaveLength(1);
});
