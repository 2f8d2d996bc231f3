// The desktop's window keeps a drop from its page. It gives the path instead, and leave to read that one file.
import { getCurrentWebview } from '@tauri-apps/api/webview';
import { readFile, stat } from '@tauri-apps/plugin-fs';

/** It is read whole before anything is known of it. */
const MOST_MB = 200;

async function read(path: string): Promise<File> {
  const name = path.split(/[\\/]/).at(-1) ?? path;
  const fail = (): never => {
    throw new Error(`${name} cannot be read.`);
  };
  if ((await stat(path).catch(fail)).size > MOST_MB * 2 ** 20)
    throw new Error(`A dropped file can be at most ${MOST_MB} MB. Choose a larger one with “Open a file”.`);
  return new File([await readFile(path).catch(fail)], name);
}

export function watch(hover: (isOver: boolean) => void, drop: (files: Promise<File[]>) => void): void {
  void getCurrentWebview().onDragDropEvent(({ payload }) => {
    if (payload.type === 'drop') drop(Promise.all(payload.paths.map(read)));
    else if (payload.type !== 'over') hover(payload.type === 'enter' && payload.paths.length > 0);
  });
}
