// Which tab has which draft open. The game needs an answer at once, so claims stand in localStorage.
// Each tab also holds a Web Lock, by which the claims of a tab that crashed are known to have lapsed.
const PREFIX = "castle-defense-claim/";
// Plain http has no Web Locks, so there a crashed tab's claims lapse only with time.
const LAPSE_MS = 24 * 60 * 60 * 1000;

const tab = `castle-defense-tab-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
const held = new Set();

// Storage that is blocked or full is the game's to report, when it saves.
function quietly(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const write = (key) => quietly(() => localStorage.setItem(PREFIX + key, `${tab} ${Date.now()}`));
const erase = (key) => quietly(() => localStorage.removeItem(PREFIX + key));

export function claim(key) {
  if (quietly(() => localStorage.getItem(PREFIX + key))) return false;
  held.add(key);
  write(key);
  return true;
}

export function release(key) {
  held.delete(key);
  erase(key);
}

async function dropLapsedClaims() {
  const claims = quietly(() => Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX))) ?? [];
  const locks = await navigator.locks?.query().catch(() => undefined);
  for (const [key, value] of claims) {
    const [owner, since] = value.split(" ");
    const isAlive = locks ? locks.held.some(({ name }) => name === owner) : Date.now() - since < LAPSE_MS;
    if (!isAlive && owner !== tab) localStorage.removeItem(key);
  }
}

navigator.locks?.request(tab, () => new Promise(() => {})).catch(() => {});
addEventListener("pagehide", () => held.forEach(erase));
addEventListener("pageshow", () => held.forEach(write));
addEventListener("focus", dropLapsedClaims);
await dropLapsedClaims();
