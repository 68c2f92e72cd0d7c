import { pageRefusals } from '../../shared/page-refusals.ts';
import type { Session } from '../room/session.ts';

/** A plain link cannot carry the token, so the file is fetched and then handed over. */
export async function download(session: Session, path: string, prefix = ''): Promise<void> {
  const { code, token } = session.identity;
  try {
    const response = await fetch(`api/rooms/${code}/${path}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    if (!response.ok) return session.tell((await response.json()).message);
    const name = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement('a'), { href, download: prefix + name }).click();
  } catch {
    session.tell(pageRefusals.offline);
  }
}
