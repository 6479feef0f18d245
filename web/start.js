// Loads the game, with a bar, and then has it kept for use without a network.

// The game's own words are in the download that these are about.
const WORDS = {
  en: { loading: "Loading Castle Defense", failed: "The game could not start", noWebGl: "this browser has no WebGL2, or has it switched off", status: "the download failed with status" },
  ko: { loading: "캐슬 디펜스를 불러오는 중", failed: "게임을 시작하지 못했습니다", noWebGl: "이 브라우저에는 WebGL2가 없거나 꺼져 있습니다", status: "내려받기 실패, 상태 코드" },
};
const words = navigator.languages.map((tag) => WORDS[tag.split("-")[0]]).find(Boolean) ?? WORDS.en;
const bar = document.querySelector("progress");
const status = document.querySelector("#status");

// Plain http has no service workers, and a frame may be refused them. The game then needs its network.
const workers = await Promise.resolve().then(() => navigator.serviceWorker).catch(() => undefined);

/** Before the game starts is the one moment at which a release that has been fetched can replace this one. */
async function takeNewRelease() {
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  await new Promise((carryOn) => {
    workers.addEventListener("controllerchange", () => location.reload());
    workers.onmessage = carryOn;
    waiting.postMessage("take over");
  });
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) throw new Error(words.noWebGl);
  const [{ default: init }, response] = await Promise.all([import("./castle-defense.js"), fetch("castle-defense_bg.wasm")]);
  if (!response.ok) throw new Error(`${words.status} ${response.status}`);
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  }));
  await init({ module_or_path: new Response(counted, { headers: { "Content-Type": "application/wasm" } }) });
}

status.textContent = words.loading;
try {
  await takeNewRelease();
  await start();
  document.querySelector("#loading").remove();
  document.querySelector("#game").focus();
  workers?.register("offline.js").catch(() => {});
} catch (error) {
  status.textContent = `${words.failed}: ${error.message}.`;
  bar.remove();
}
