// Serves dist/ as a static host would, and as one that is down or has a new release.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { deflateSync } from "node:zlib";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml", ".png": "image/png" };
const hash = (text) => createHash("sha256").update(text).digest("base64");
const listening = (answer) => new Promise((resolve) => {
  const server = createServer(answer).listen(0, "127.0.0.1", () => resolve(server));
});

/** `replaced` holds files that are served in place of those in dist/. The file that `cut` names breaks off half-way. */
export const host = { isDown: false, replaced: {}, cut: undefined };

const server = await listening(async (request, response) => {
  if (host.isDown) return request.socket.destroy();
  const name = request.url.split("?")[0].split("/").pop() || "index.html";
  if (name === "never-answered") return;
  const body = host.replaced[name] ?? await readFile(`dist/${name}`).catch(() => null);
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
  if (name === host.cut) response.write(body.subarray(0, body.length / 2), () => request.socket.destroy());
  else response.end(body);
});
export const address = `http://127.0.0.1:${server.address().port}/`;

// As on itch.io: the game in a frame of another origin, which is allowed nothing.
const portal = await listening((request, response) => {
  const sandbox = request.url === "/sandboxed" ? 'sandbox="allow-scripts allow-same-origin"' : "";
  const page = `<body style="margin: 0"><iframe src="${address}" ${sandbox} width="1280" height="720" style="border: 0; display: block"></iframe>`;
  response.writeHead(200, { "Content-Type": "text/html" }).end(page);
});
export const PORTAL = `http://127.0.0.1:${portal.address().port}/`;
export const SANDBOXED_PORTAL = `${PORTAL}sandboxed`;
// A browser trusts 127.0.0.1 as it does https, so the same server needs another name.
export const PLAIN_HTTP = address.replace("127.0.0.1", "plain.test");

export const linkTo = (ron) => `${address}#level=${deflateSync(ron).toString("base64url")}`;
export const closeHosts = () => [server, portal].forEach((it) => it.close().closeAllConnections());

/** The files that differ in a release whose one script sets `window.isNewRelease`. */
export async function newRelease() {
  const [page, worker, script] = await Promise.all(["index.html", "offline.js", "news.js"].map((name) => readFile(`dist/${name}`, "utf8")));
  const [, id] = page.match(/name="release" content="(\w+)"/);
  const newScript = `${script}window.isNewRelease = true;\n`;
  return {
    "index.html": page.replace(id, "new-release"),
    "offline.js": worker.replace(id, "new-release").replace(hash(script), () => hash(newScript)),
    "news.js": newScript,
  };
}
