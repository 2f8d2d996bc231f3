// As much of the Android app as there can be with no SDK: its project. Nothing here compiles it.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from '../browser/player';
import { emptyFolder, root } from '../programs';

test('the Android project can call Tauri, find the camera and ask for the local network', async ({
  player,
  page,
}) => {
  const clone = emptyFolder();
  const read = (file: string) => readFileSync(`${clone}/gen/android/${file}`, 'utf8');
  for (const name of ['Cargo.toml', 'Cargo.lock', 'package.json', 'tauri.conf.json', 'assets/icons'])
    cpSync(`${root}/${name}`, `${clone}/${name}`, { recursive: true });
  for (const name of ['src-tauri', 'node_modules']) symlinkSync(`${root}/${name}`, `${clone}/${name}`);
  const [sdk, ndk] = [`${clone}/sdk`, `${clone}/sdk/ndk/29.0.1`];
  mkdirSync(ndk, { recursive: true });
  writeFileSync(`${ndk}/source.properties`, 'Pkg.Revision = 29.0.1\n');
  // Tauri only looks that there is a Java.
  const env = { ...process.env, ANDROID_HOME: sdk, NDK_HOME: ndk, JAVA_HOME: sdk };
  execFileSync(`${root}/scripts/android-project`, { cwd: clone, env, stdio: 'pipe' });

  const task = read('buildSrc/src/main/java/games/adjutant/companion/kotlin/BuildTask.kt');
  const [, program] = /executable = """(.+)"""/.exec(task) ?? [];
  const args = JSON.parse(`[${/args = listOf\((.+)\)/.exec(task)?.[1]}]`);
  expect(String(execFileSync(program, [...args, '--help'], { cwd: clone }))).toContain('--target');

  const names = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, 'text/xml');
    const named = manifest.querySelectorAll(
      'parsererror, manifest > uses-permission, manifest > queries > intent > action',
    );
    return [...named].map((it) => it.getAttribute('android:name'));
  }, read('app/src/main/AndroidManifest.xml'));
  const localNetwork = 'android.permission.ACCESS_LOCAL_NETWORK';
  expect(names).toEqual(['android.permission.INTERNET', localNetwork, 'android.media.action.IMAGE_CAPTURE']);

  // The page is given what the activity would give it, under the same names.
  const activity = read('app/src/main/java/games/adjutant/companion/MainActivity.kt');
  const [, method] = /JavascriptInterface\s+fun (\w+)/.exec(activity) ?? [];
  const [, object] = /addJavascriptInterface\(.+, "(\w+)"\)/.exec(activity) ?? [];
  expect(activity).toContain(`requestPermissions(arrayOf("${localNetwork}"))`);
  await page.addInitScript(`window.asked = 0; window.${object} = { ${method}: () => asked++ }`);
  await player.joinBattle({ source: { scenario: 'the-orchard' } });
  expect(await page.evaluate('asked')).toBe(0);
  await player.tap('Menu', 'Invite phones');
  expect(await page.evaluate('asked')).toBe(1);
});
