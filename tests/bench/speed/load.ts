import { Agent, globalAgent, request } from 'node:http';
import { text } from 'node:stream/consumers';

export interface Asking {
  method: string;
  path: string;
  body?: object;
  headers?: Record<string, string>;
}

/** Plain `http` on kept connections: `fetch` costs more than the empty route that it would measure. */
function ask(url: string, agent: Agent, { method, path, body, headers }: Asking) {
  return new Promise<void>((resolve, reject) => {
    const options = { method, agent, headers: { ...(body && { 'content-type': 'application/json' }), ...headers } };
    request(url + path, options, (reply) => {
      reply.on('error', reject);
      if (reply.statusCode === 200) reply.resume().on('end', resolve);
      else text(reply).then((refusal) => reject(new Error(`${path}: ${reply.statusCode} ${refusal}`)), reject);
    })
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

/** One answer's time in milliseconds, to its last byte. */
export async function timeOf(url: string, asking: Asking) {
  const began = performance.now();
  await ask(url, globalAgent, asking);
  return performance.now() - began;
}

/** Each client asks again as soon as it has its answer. Gives every answer's time in milliseconds. */
export async function load(url: string, clients: number, seconds: number, next: () => Asking) {
  const agent = new Agent({ keepAlive: true });
  const times: number[] = [];
  const end = performance.now() + seconds * 1000;
  const client = async () => {
    for (let began = performance.now(); began < end; began = performance.now()) {
      await ask(url, agent, next());
      times.push(performance.now() - began);
    }
  };
  await Promise.all(Array.from({ length: clients }, client)).finally(() => agent.destroy());
  return times;
}
