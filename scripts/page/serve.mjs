// Serves a folder to this machine alone.
// node scripts/page/serve.mjs FOLDER PORT

import { createServer } from "node:http";
import { sirv } from "./packages.mjs";

const [folder, port] = process.argv.slice(2);
const server = createServer(sirv(folder, { dev: true }));
server.on("error", (error) => {
  console.error(`${error.message}. Name another port: scripts/web PORT`);
  process.exitCode = 1;
});
server.listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Play at http://localhost:${address.port}/ and stop with Ctrl+C.`);
});
