// Tracks which drafts are open in other tabs. A claim is a Web Lock, which uses no storage and ends when its tab
// closes. The game needs an answer at once, so the locks of the other tabs are looked up in advance.
const PREFIX = "castle-defense-claim ";
const tabId = crypto.getRandomValues(new Uint32Array(2)).join("-");
const releases = new Map();

async function claimsInLocks() {
  const channel = new BroadcastChannel(PREFIX);
  let otherTabsLocks = [];
  async function refresh() {
    const { held } = await navigator.locks.query();
    otherTabsLocks = held.map(({ name }) => name).filter((name) => name.startsWith(PREFIX) && !name.includes(tabId));
  }
  await refresh();
  channel.onmessage = refresh;
  // A tab that crashes sends no message, so the locks are also looked up when this tab gets the focus.
  addEventListener("focus", refresh);
  return {
    isTaken: (key) => otherTabsLocks.some((name) => name.endsWith(key)),
    take(key) {
      let release;
      const released = new Promise((resolve) => { release = resolve; });
      const notifyOtherTabs = () => channel.postMessage(key);
      navigator.locks.request(`${PREFIX}${tabId} ${key}`, () => Promise.all([notifyOtherTabs(), released]))
        .then(notifyOtherTabs);
      return release;
    },
  };
}

// Plain http has no Web Locks, so there a claim is an entry in localStorage. The claim of a crashed tab stays until it
// expires.
function claimsInStorage() {
  const EXPIRY_MS = 24 * 60 * 60 * 1000;
  addEventListener("pagehide", () => releases.forEach((release) => release()));
  return {
    isTaken: (key) => Date.now() - localStorage.getItem(PREFIX + key) < EXPIRY_MS,
    take(key) {
      try {
        localStorage.setItem(PREFIX + key, Date.now());
      } catch {
        // The storage is full, so the claim is not stored. If the draft is then deleted, the game writes it again.
      }
      return () => localStorage.removeItem(PREFIX + key);
    },
  };
}

const claims = await claimsInLocks().catch(claimsInStorage);

export function claim(key) {
  if (claims.isTaken(key)) return false;
  releases.set(key, claims.take(key));
  return true;
}

export function release(key) {
  releases.get(key)?.();
  releases.delete(key);
}
