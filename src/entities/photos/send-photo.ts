import type { Output } from '@contract/api';
import type { Text } from '@contract/language';
import { MAX_PICTURE_BYTES, PICTURE_TOO_HEAVY } from '@contract/pictures';
import type { ErrorBody } from '@contract/protocol';
import { credentials, serverAddress, toApiError } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { ui } from '@/lib/ui';

const PROXY_LIMIT: Text = {
  ru: 'Сервер не принимает такие большие файлы. Уменьшите снимок или попросите увеличить предел в настройках прокси-сервера',
  en: 'The server does not take files this large. Make the photo smaller, or ask for the proxy server’s limit to be raised',
};

const tooLarge = (text: Text): ApiError => new ApiError(413, { code: 'file_too_large', message: text[ui.language] });

/** Gives the path that the settings can name. `fetch` cannot tell how much has been sent, so this is not `api`. */
export function sendPhoto(file: File, signal: AbortSignal, onProgress: (percent: number) => void): Promise<string> {
  if (file.size > MAX_PICTURE_BYTES) return Promise.reject(tooLarge(PICTURE_TOO_HEAVY));
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', serverAddress('/api/desk/pictures'));
    request.responseType = 'json';
    const headers = { ...credentials(), 'accept-language': ui.language, 'content-type': 'application/octet-stream' };
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.addEventListener('progress', ({ loaded, total }) => onProgress((100 * loaded) / (total || 1)));
    request.addEventListener('loadend', () => {
      const reply = request.response as { data?: Output<'POST /desk/pictures'>; error?: ErrorBody } | null;
      if (reply?.data) resolve(reply.data.path);
      else if (reply?.error) reject(new ApiError(request.status, reply.error));
      else reject(request.status === 413 ? tooLarge(PROXY_LIMIT) : toApiError(null));
    });
    signal.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}
