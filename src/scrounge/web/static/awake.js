// Keeps the shared screen awake, and the GM's laptop while a night is on. It says so when it cannot.
import { $, element } from "./dom.js";

const SAYS = {
  tap: "Tap this screen once, to keep it awake.",
  unable: "This browser cannot keep the screen awake. Turn off the device's sleep timer.",
  unsure: "If this screen still goes dark, turn off the device's own sleep timer.",
};
const [TO_READ, GM_IDLE] = [15_000, 20_000];
const isScreen = document.body.classList.contains("screen");
const isWebKit = navigator.vendor?.startsWith("Apple");
let letGo, taking, timer;

// The GM's other devices may sleep: only the laptop, which is a secure context to itself, runs the table.
const wanted = () => !document.hidden && (isScreen || (isSecureContext && Boolean($("#tonight [data-night-is-on]"))));

function say(what, after = 0) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    Object.assign($("#awake"), { textContent: SAYS[what] ?? "", hidden: !what });
    if (what === "unsure") say(null, TO_READ);
  }, after);
}

async function lock(onLost) {
  const held = await navigator.wakeLock.request("screen");
  held.onrelease = onLost;
  return () => held.release();
}

// Over plain HTTP there is no lock to ask for, but a browser stays awake for a live video, however small.
// WebKit does so only for one that may sound, so it gets a silent track, which it plays only after a tap.
async function film(onLost, tapped) {
  if (isWebKit && !tapped) throw new DOMException("", "NotAllowedError");
  const pen = element("canvas", { width: 16, height: 16 }).getContext("2d");
  const video = element("video", { className: "stay-awake", muted: !isWebKit, playsInline: true, srcObject: pen.canvas.captureStream() });
  const sound = isWebKit ? silence(video.srcObject) : null;
  const frames = setInterval(() => pen.fillRect(0, 0, 16, 16), 1000);
  const stop = () => (clearInterval(frames), sound?.close(), (video.srcObject = null), video.remove());
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  pen.fillRect(0, 0, 16, 16);
  await video.play().catch((error) => (stop(), Promise.reject(error)));
  video.onpause = onLost;
  return stop;
}

function silence(stream) {
  if (navigator.audioSession) navigator.audioSession.type = "ambient"; // The group's music plays on.
  const sound = new AudioContext();
  const [source, track] = [new ConstantSourceNode(sound, { offset: 0 }), sound.createMediaStreamDestination()];
  source.connect(track);
  source.start();
  stream.addTrack(track.stream.getAudioTracks()[0]);
  return sound;
}

function release() {
  const stop = letGo;
  letGo = null;
  stop?.();
}

async function keep(tapped = false) {
  if (taking || wanted() === Boolean(letGo)) return wanted() || say(null);
  if (letGo) return release(), say(null);
  taking = true;
  try {
    const stop = await (navigator.wakeLock ? lock : film)(() => letGo === stop && (release(), keep()), tapped);
    letGo = stop;
    say(navigator.wakeLock ? null : "unsure");
  } catch ({ name }) {
    // A GM at work taps soon enough, and need not be asked on every page.
    say(name === "NotAllowedError" && !tapped ? "tap" : "unable", isScreen ? 0 : GM_IDLE);
  }
  taking = false;
  if (!wanted()) keep();
}

if ($("#awake")) {
  keep();
  document.addEventListener("visibilitychange", () => keep());
  addEventListener("pagehide", release);
  document.addEventListener("updated", ({ target }) => target.id === "tonight" && keep());
  // A key too, for a TV's remote control.
  for (const type of ["click", "keyup"]) document.addEventListener(type, () => keep(true));
  // An iPhone makes no click of a tap on what is not a control.
  document.addEventListener("touchend", () => isScreen && keep(true));
}
