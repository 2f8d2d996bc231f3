import { opening } from '../opening/opening.svelte';

/** Offers the file, if any, that a phone's share sheet has left with the service worker. */
export async function offerShared(): Promise<void> {
  const name = `shared with ${new URL('./', location.href).href}`;
  const left = await caches.match('shared', { cacheName: name });
  if (!left) return;
  const files = (await left.formData()).getAll('file').filter((file) => file instanceof File);
  await caches.delete(name);
  // Any web page could have sent it, so the player has the last word.
  opening.offer = {
    title: files[0]?.name ?? 'No file',
    text: 'This has been shared with Adjutant.',
    faults: [],
    choices: [{ label: 'Open it', run: () => opening.open(files) }],
  };
}
