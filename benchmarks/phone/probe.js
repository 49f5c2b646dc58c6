// This runs in the page before its own code, and leaves what it measures on `window`.
window.delays = [];
window.taps = [];
/** While this is a list, each moment's frames are counted into it. Counting asks for frames, and so is a load itself. */
window.moments = undefined;

/**
 * A task that is queued from a frame's callback runs once that frame has been painted. After a touch, Chromium may put
 * further frames ahead of it, so the start of the next frame also counts.
 */
function afterPaint(note) {
  const once = () => (note?.(), (note = undefined));
  requestAnimationFrame(() => {
    scheduler.postTask(once, { priority: "user-blocking" });
    requestAnimationFrame(once);
  });
}

/** The benchmark listens for this line, because polling the page would take time from what is being timed. */
const report = (list, measure) => (list.push(measure), console.debug("measured"));

/** This starts noting the time between frames. Calling the result stops, and returns those times. */
window.countFrames = () => {
  const gaps = [];
  let last;
  let frame = requestAnimationFrame(function tick(now) {
    if (last) gaps.push(now - last);
    last = now;
    frame = requestAnimationFrame(tick);
  });
  return () => (cancelAnimationFrame(frame), gaps);
};

/** While this is a list, the answers to previews wait in it. Calling an item delivers that answer. */
window.heldAnswers = undefined;

let arrived;
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", (event) => {
      const { data, timeStamp } = event;
      if (heldAnswers && data.includes('"type":"previewed"')) {
        event.stopImmediatePropagation();
        heldAnswers.push(() => this.onmessage(event));
      }
      if (data.includes('"kind":"defend"')) arrived = { timeStamp, duringMoment: !!document.querySelector(".moments") };
    });
  }

  // Chromium's slow line delays a socket's opening and narrows it, but adds no latency to its frames.
  send(data) {
    if (window.roundTripMs) setTimeout(() => super.send(data), roundTripMs);
    else super.send(data);
  }
};

function notePrompt() {
  if (!arrived || !document.querySelector("button.defence")) return;
  const { timeStamp, duringMoment } = arrived;
  arrived = undefined;
  afterPaint(() => report(delays, { ms: performance.now() - timeStamp, duringMoment }));
}

let attackSeen = false;
function noteAttack() {
  if (attackSeen || !document.querySelector(".go:enabled")) return;
  attackSeen = true;
  const scripts = performance.getEntriesByType("resource").filter(({ name }) => /assets\/.*\.js(on)?$/.test(name));
  const bytes = scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  afterPaint(() => (window.firstAttack = { ms: performance.now(), bytes }));
}

let tapped;
addEventListener("pointerup", ({ timeStamp }) => (tapped = timeStamp), true);
function notePending() {
  if (!tapped || !document.querySelector("button[aria-busy=true]")) return;
  const since = tapped;
  tapped = undefined;
  afterPaint(() => report(taps, performance.now() - since));
}

// A panel stands still after this long, and counting that time too would flatter it.
const MOVING_MS = 800;
let shown;
function noteMoment() {
  const panel = moments && document.querySelector(".moments > *");
  if (!panel || panel === shown) return;
  shown = panel;
  const [kind, stop] = [/moment--(\w+)/.exec(panel.className)[1], countFrames()];
  setTimeout(() => moments.push({ kind, gaps: stop() }), MOVING_MS);
}

new MutationObserver(() => (notePrompt(), noteAttack(), notePending(), noteMoment())).observe(document, {
  childList: true,
  subtree: true,
  attributeFilter: ["disabled", "aria-busy"],
});
