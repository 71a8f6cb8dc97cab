import { Agent, request } from 'node:http';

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
      reply
        .resume()
        .on('end', () => (reply.statusCode === 200 ? resolve() : reject(new Error(`${path}: ${reply.statusCode}`))));
    })
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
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
