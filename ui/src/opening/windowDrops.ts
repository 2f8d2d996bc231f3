// The desktop's window keeps a drop from its page. It gives the path instead, and leave to read that one file.
import { listen, TauriEvent } from '@tauri-apps/api/event';
import { readFile } from '@tauri-apps/plugin-fs';

async function read(path: string): Promise<File> {
  const name = path.split(/[\\/]/).at(-1) ?? path;
  const bytes = await readFile(path).catch(() => Promise.reject(new Error(`${name} cannot be read.`)));
  return new File([bytes], name);
}

export function watch(hover: (isOver: boolean) => void, drop: (files: Promise<File[]>) => void): void {
  void listen<{ paths: string[] }>(TauriEvent.DRAG_ENTER, ({ payload }) => hover(payload.paths.length > 0));
  void listen(TauriEvent.DRAG_LEAVE, () => hover(false));
  void listen<{ paths: string[] }>(TauriEvent.DRAG_DROP, ({ payload }) =>
    drop(Promise.all(payload.paths.map(read))),
  );
}
