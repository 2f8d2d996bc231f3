import { execFileSync, spawn } from 'node:child_process';
import { built, emptyFolder } from '../programs';
import { Driven, freePort } from '../webdriver';

/** The real Tauri window, driven by WebKitWebDriver. It needs a display: `xvfb-run` gives one. */
export class Window extends Driven {
  readonly env;

  /** Everything that it stores goes under `home`, and it meets no other program unless it is given a bus. */
  constructor(home: string, bus = `unix:path=${home}/no-bus`) {
    super();
    const folders = { XDG_DATA_HOME: `${home}/data`, XDG_CONFIG_HOME: `${home}/config`, ADJUTANT_DATA: '' };
    this.env = { ...process.env, ...folders, DBUS_SESSION_BUS_ADDRESS: bus };
  }

  /** Gives the moment at which the program was asked for. */
  async launch(program = 'adjutant') {
    const port = await freePort();
    const env = { ...this.env, TAURI_WEBVIEW_AUTOMATION: 'true' };
    this.driver = spawn('WebKitWebDriver', [`--port=${port}`], {
      env,
      cwd: emptyFolder(),
      stdio: 'ignore',
      detached: true,
    });
    return this.begin(port, {
      'webkitgtk:browserOptions': { binary: built(program), args: ['--listen', '127.0.0.1'] },
    });
  }

  pid() {
    return parseInt(
      String(execFileSync('pgrep', ['--pgroup', `${this.driver?.pid}`, '--exact', 'adjutant'])),
    );
  }
}
