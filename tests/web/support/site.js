// A static host on this machine, with the game in a sub-folder and no special headers.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

export const BUILT = process.env.FUSEFLOOD_WEB;
const FOLDER = "/some/folder";
const FRAMING_PAGE = `<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><body style="margin:0;height:4000px"><div style="height:900px"></div>
<iframe src="${FOLDER}/?probe" style="margin-left:17px;border:5px solid;width:calc(100vw - 40px);height:85vh"></iframe>`;

export async function serve() {
  let files = sirv(BUILT, { dev: true });
  const missing = [];
  const server = createServer((request, response) => {
    const refuse = () => {
      missing.push(request.url);
      response.writeHead(404).end();
    };
    if (request.url === "/framing") return response.writeHead(200, { "Content-Type": "text/html" }).end(FRAMING_PAGE);
    if (!request.url.startsWith(`${FOLDER}/`)) return refuse();
    request.url = request.url.slice(FOLDER.length);
    files(request, response, refuse);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://localhost:${server.address().port}`;
  return {
    address: `${origin}${FOLDER}/`,
    framing: `${origin}/framing`,
    missing,
    publish(folder) {
      files = sirv(folder, { dev: true });
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
