// Which drafts other tabs have open. A claim is a Web Lock, which takes no room and ends with its tab.
// The game needs an answer at once, so the other tabs' locks are looked up ahead of time.
const PREFIX = "castle-defense-claim ";
const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
const releases = new Map();

async function inLocks() {
  const news = new BroadcastChannel(PREFIX);
  let others = [];
  async function look() {
    const { held } = await navigator.locks.query();
    others = held.map(({ name }) => name).filter((name) => name.startsWith(PREFIX) && !name.includes(tab));
  }
  await look();
  news.onmessage = look;
  // A tab that crashed has told nobody.
  addEventListener("focus", look);
  return {
    isTaken: (key) => others.some((name) => name.endsWith(key)),
    take(key) {
      let release;
      const released = new Promise((resolve) => { release = resolve; });
      const tell = () => news.postMessage(key);
      navigator.locks.request(`${PREFIX}${tab} ${key}`, () => Promise.all([tell(), released])).then(tell);
      return release;
    },
  };
}

// Plain http has no Web Locks. There a claim is a note in storage, and a crashed tab's lapses only with time.
function inStorage() {
  const LAPSE_MS = 24 * 60 * 60 * 1000;
  addEventListener("pagehide", () => releases.forEach((release) => release()));
  return {
    isTaken: (key) => Date.now() - localStorage.getItem(PREFIX + key) < LAPSE_MS,
    take(key) {
      try {
        localStorage.setItem(PREFIX + key, Date.now());
      } catch {
        // With no room for the note, the game still writes a draft again if it finds it gone.
      }
      return () => localStorage.removeItem(PREFIX + key);
    },
  };
}

const claims = await inLocks().catch(inStorage);

export function claim(key) {
  if (claims.isTaken(key)) return false;
  releases.set(key, claims.take(key));
  return true;
}

export function release(key) {
  releases.get(key)?.();
  releases.delete(key);
}
