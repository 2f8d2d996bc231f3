import { count } from '../parts/names';
import { attempt, notices } from '../shell/notices.svelte';
import { call } from './client';
import { inWindow } from './transport';
import { limits, type FileBody, type Paper, type Printout, type Request, type Subject } from './wire';

export const LARGEST_FILE = limits.file;

/** Bytes, not text: the app works out the encoding. One byte past `largest` is enough for it to refuse the file. */
export function fileBody(file: File, largest = file.size): Promise<FileBody> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ base64: (reader.result as string).split('base64,')[1] ?? '' });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file.slice(0, largest + 1));
  });
}

/** By a phone's share sheet, where there is one. False if the player thought better of it. */
async function save(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<boolean> {
  const files = [shareable(name, bytes)];
  if (!matchMedia('(pointer: coarse)').matches || !navigator.canShare?.({ files })) return store(name, bytes);
  try {
    await navigator.share({ files });
    return true;
  } catch (error) {
    // A browser refuses some kinds of file, and any that took long to make.
    if ((error as Error).name !== 'AbortError') return store(name, bytes);
    // Not every share sheet can keep a file on the phone.
    const action = { label: 'Save it here', run: () => attempt(store(name, bytes)) };
    notices.show({ text: 'It was not shared.', bad: false, action });
    return false;
  }
}

const TYPES: Record<string, string> = { pdf: 'application/pdf', csv: 'text/csv', html: 'text/html' };

/** Android shares only endings that it knows. Open goes by a file's content, so ours can travel as plain text. */
function shareable(name: string, bytes: Uint8Array<ArrayBuffer>): File {
  const isText = navigator.userAgent.includes('Android') && /\.(json|toml|md)$/.test(name);
  const type = isText ? 'text/plain' : TYPES[name.split('.').at(-1) ?? ''];
  return new File([bytes], isText ? `${name}.txt` : name, { type });
}

async function store(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<boolean> {
  if (inWindow) {
    // Downloads are unreliable in webviews.
    const [dialog, fs] = await Promise.all([
      import('@tauri-apps/plugin-dialog'),
      import('@tauri-apps/plugin-fs'),
    ]);
    const path = await dialog.save({ defaultPath: name });
    if (path !== null) await fs.writeFile(path, bytes);
    return path !== null;
  }
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}

export function saveBytes({ name, base64 }: { name: string; base64: string }): Promise<boolean> {
  const text = atob(base64);
  // Not `Uint8Array.from`, which first makes a list many times the size of a large backup.
  return save(
    name,
    new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)),
  );
}

/** For a request that is answered with a file. */
export async function saveText(request: Request): Promise<boolean> {
  const { name, text } = await call('file', request);
  return save(name, new TextEncoder().encode(text));
}

export function exportBattle(battle: number): Promise<boolean> {
  return saveText({ type: 'export_battle', battle });
}

export async function print(subject: Subject, printouts: Printout[], paper: Paper): Promise<boolean> {
  const pdf = await call('pdf', { type: 'print', subject, printouts, paper });
  const [first, ...others] = pdf.warnings;
  const more = others.length > 0 ? ` The same goes for ${count(others.length, 'other line')}.` : '';
  if (first) notices.show({ text: first + more, bad: true }, true);
  return saveBytes(pdf);
}
