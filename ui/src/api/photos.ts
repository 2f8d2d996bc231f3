import { call } from './client';
import { fileBody } from './files';
import { limits, type Request } from './wire';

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

async function keep(request: Request): Promise<string> {
  const { photo, base64 } = await call('photo', request);
  urls.set(photo, Promise.resolve(dataUrl(base64)));
  return photo;
}

/** Gives its id. */
export async function addPhoto(file: File): Promise<string> {
  return keep({ type: 'add_photo', file: await fileBody(file, limits.photo) });
}

/** Gives the id of the plan that is made of it. */
export async function addTablePhoto(
  file: File,
  framing: Omit<Extract<Request, { type: 'add_table_photo' }>, 'type' | 'file'>,
): Promise<string> {
  return keep({ type: 'add_table_photo', file: await fileBody(file, limits.photo), ...framing });
}
