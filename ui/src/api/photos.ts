import { call } from './client';
import { fileBody } from './files';

/** As the app has it. No more of a larger file is sent than shows it to be too large. */
const LARGEST_PHOTO = 100 * 2 ** 20;

/** A photo never changes, so each is fetched once. */
const urls = new Map<string, Promise<string | undefined>>();

const dataUrl = (base64: string): string => `data:image/jpeg;base64,${base64}`;

export function photoUrl(photo: string): Promise<string | undefined> {
  const url =
    urls.get(photo) ??
    call('photo', { type: 'photo', photo }).then(
      ({ base64 }) => dataUrl(base64),
      () => void urls.delete(photo),
    );
  urls.set(photo, url);
  return url;
}

/** Gives its id. */
export async function addPhoto(file: File): Promise<string> {
  const { photo, base64 } = await call('photo', {
    type: 'add_photo',
    file: await fileBody(file, LARGEST_PHOTO),
  });
  urls.set(photo, Promise.resolve(dataUrl(base64)));
  return photo;
}
