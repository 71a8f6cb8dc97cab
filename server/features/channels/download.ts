import { SECOND_MS } from '@contract/dates';
import { BrokenFeed } from './broken-feed';

const FETCH_TIMEOUT_MS = 15 * SECOND_MS;
const MAX_FEED_BYTES = 2 * 1024 * 1024;

async function fetchFeed(url: string, signal: AbortSignal): Promise<Buffer> {
  const response = await fetch(url, { signal, headers: { accept: 'text/calendar, */*' } });
  if (!response.ok) {
    await response.body?.cancel();
    throw new BrokenFeed({
      ru: `Площадка ответила ошибкой ${response.status}`,
      en: `The channel answered with the error ${response.status}`,
    });
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > MAX_FEED_BYTES)
      throw new BrokenFeed({ ru: 'Календарь больше 2 МБ', en: 'The calendar is larger than 2 MB' });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Gives up when the server stops. The network's own errors name the address, so none of them gets out. */
export async function download(url: string, stopping: AbortSignal): Promise<Buffer> {
  // Under AbortSignal.any(), Node 20 may collect a timeout before it fires.
  const request = new AbortController();
  const giveUp = (): void => request.abort();
  const timer = setTimeout(giveUp, stopping.aborted ? 0 : FETCH_TIMEOUT_MS);
  stopping.addEventListener('abort', giveUp);
  try {
    return await fetchFeed(url, request.signal);
  } catch (error) {
    throw error instanceof BrokenFeed
      ? error
      : new BrokenFeed({ ru: 'Площадка не отвечает', en: 'The channel is not answering' });
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', giveUp);
  }
}
