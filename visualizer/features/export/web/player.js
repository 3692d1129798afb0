// Plays a recording, and knows nothing of searching. reel.py describes what it is given.
"use strict";

const SWIPE = 48; // pixels
const element = (id) => document.getElementById(id);

/** A row of pictures. Each picture has a list of piece numbers for every panel. */
class Track {
  constructor(steps) {
    this.steps = steps;
    this.last = steps.length - 1;
    this.lists = {};
    this.undoings = [];
  }

  get place() {
    return this.undoings.length - 1;
  }

  goTo(place) {
    const wanted = Math.min(Math.max(place, 0), this.last);
    while (this.place < wanted) this.undoings.push(this.apply(this.steps[this.place + 1]));
    while (this.place > wanted) this.apply(this.undoings.pop());
  }

  /** Returns the step that undoes this one. */
  apply(step) {
    const undoing = {};
    for (const [name, splices] of Object.entries(step)) {
      const list = (this.lists[name] ??= []);
      undoing[name] = splices
        .map(([at, gone, ...come]) => [at, come.length, ...list.splice(at, gone, ...come)])
        .reverse();
    }
    return undoing;
  }
}

/** One part of the page. It leaves alone the elements that a step does not change. */
class Panel {
  constructor(section, pieces) {
    this.section = section;
    this.pieces = pieces;
    this.heading = section.querySelector("h2");
    this.body = section.querySelector(".body");
    this.shown = [];
  }

  show([heading, shell, ...items] = []) {
    const [oldHeading, oldShell, ...oldItems] = this.shown;
    this.shown = [heading, shell, ...items];
    this.section.hidden = shell === undefined;
    if (this.heading && heading !== oldHeading) this.heading.innerHTML = this.pieces[heading] ?? "";
    if (shell !== oldShell) this.body.innerHTML = this.pieces[shell] ?? "";
    if (shell !== undefined) this.replaceItems(shell === oldShell ? oldItems : [], items);
  }

  replaceItems(old, items) {
    const holder = this.body.querySelector(".items");
    const children = [...holder.children];
    const wanted = new Set(items);
    let next = 0;
    for (const item of items) {
      while (next < old.length && !wanted.has(old[next])) children[next++].remove();
      if (old[next] === item) next++;
      else if (next < old.length) children[next].insertAdjacentHTML("beforebegin", this.pieces[item]);
      else holder.insertAdjacentHTML("beforeend", this.pieces[item]);
    }
    children.slice(next).forEach((child) => child.remove());
  }

  /** A queue keeps the height that it has once needed, so that nothing around it bobs. */
  keepHeight() {
    if (this.section.matches(".queue, .wave") && !this.section.hidden) {
      this.body.style.minHeight = `${this.body.offsetHeight}px`;
    }
  }

  /** Scrolls the panel, but never the page, to where things are happening. */
  follow() {
    const { body } = this;
    const scrolls = body.scrollHeight > body.clientHeight + 1 || scrollsSideways(body);
    if (scrolls) body.tabIndex = 0;
    else body.removeAttribute("tabindex");
    const focus = scrolls && body.querySelector(".focus, .path .new")?.getBoundingClientRect();
    if (!focus) return;
    const view = body.getBoundingClientRect();
    const shift = (start, end) => {
      const margin = Math.min((view[end] - view[start]) / 6, 40);
      const isOnView = focus[start] >= view[start] + margin && focus[end] <= view[end] - margin;
      return isOnView ? 0 : (focus[start] + focus[end] - view[start] - view[end]) / 2;
    };
    body.scrollBy(shift("left", "right"), shift("top", "bottom"));
  }
}

/** The first track is the run, or else the pages of a lesson, which lead to the other tracks. */
class Player {
  constructor({ pieces, tracks, pages }) {
    const sections = document.querySelectorAll("header [data-panel], #player [data-panel]");
    this.panels = [...sections].map((section) => new Panel(section, pieces));
    this.tracks = tracks.map((steps) => new Track(steps));
    this.track = this.tracks[0];
    this.pages = pages;
    this.timer = null;
  }

  /** The lesson's page that is on show, if any. */
  get page() {
    return this.track === this.tracks[0] ? this.pages[this.track.place] : undefined;
  }

  show(place) {
    const { track } = this;
    track.goTo(place);
    for (const panel of this.panels) panel.show(track.lists[panel.section.dataset.panel]);
    for (const column of document.querySelectorAll("#player .column")) {
      column.hidden = [...column.children].every((section) => section.hidden);
    }
    this.showControls();
    if (!this.page) this.panels.forEach((panel) => panel.keepHeight());
    this.follow();
  }

  follow() {
    this.panels.forEach((panel) => panel.follow());
  }

  /** After the screen or the track has changed. */
  refit() {
    this.panels.forEach((panel) => (panel.body.style.minHeight = ""));
    this.follow();
  }

  showControls() {
    const { track, page } = this;
    const disable = (id, isOff) => element(id).setAttribute("aria-disabled", isOff); // keeps focus
    document.body.classList.toggle("in-lesson", Boolean(page));
    ["first", "back"].forEach((id) => disable(id, track.place === 0));
    ["forward", "last", "next"].forEach((id) => disable(id, track.place === track.last));
    element("slider").max = track.last;
    element("slider").value = track.place;
    element("slider").setAttribute("aria-valuetext", element("counter").textContent);
    element("next").textContent = page?.forward ?? "";
    element("explore").hidden = !page?.run;
    element("return").hidden = track === this.tracks[0];
    element("enlarge").hidden = !document.querySelector("#player .board:not([hidden])");
  }

  goTo(place) {
    this.pause();
    this.show(place);
  }

  step(by) {
    this.goTo(this.track.place + by);
  }

  play() {
    this.goTo(this.track.place === this.track.last ? 0 : this.track.place);
    const tick = () => {
      if (this.track.place + 1 === this.track.last) this.pause();
      this.show(this.track.place + 1);
    };
    if (this.track.last) this.setTimer(setInterval(tick, 1000 / element("speed").value));
  }

  pause() {
    clearInterval(this.timer);
    this.setTimer(null);
  }

  /** A screen reader could not keep up with a run that plays. */
  setTimer(timer) {
    this.timer = timer;
    element("play").setAttribute("aria-pressed", timer !== null);
    element("words").setAttribute("aria-live", timer === null ? "polite" : "off");
  }

  playOrPause() {
    if (this.page) this.step(1);
    else if (this.timer === null) this.play();
    else this.pause();
  }

  explore() {
    const [track, place] = this.page.run;
    this.track = this.tracks[track];
    this.goTo(place);
    element("forward").focus();
  }

  returnToLesson() {
    if (this.track === this.tracks[0]) return;
    this.track = this.tracks[0];
    this.step(0);
    this.refit();
    element("next").focus();
  }

  enlarge() {
    element("enlarge").setAttribute("aria-pressed", document.body.classList.toggle("enlarged"));
    this.follow();
  }
}

function listen(player) {
  const actions = {
    first: () => player.goTo(0),
    back: () => player.step(-1),
    play: () => player.playOrPause(),
    forward: () => player.step(1),
    next: () => player.step(1),
    last: () => player.goTo(Infinity),
    explore: () => player.explore(),
    return: () => player.returnToLesson(),
    enlarge: () => player.enlarge(),
  };
  for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", action);
  element("slider").addEventListener("input", (event) => player.goTo(event.target.valueAsNumber));
  element("speed").addEventListener("change", () => player.timer === null || player.play());
  window.addEventListener("resize", () => player.refit());
  listenToKeys(actions);
  listenToSwipes(actions);
}

function listenToKeys(actions) {
  const keys = {
    Home: actions.first,
    ArrowLeft: actions.back,
    PageUp: actions.back,
    " ": actions.play,
    ArrowRight: actions.forward,
    PageDown: actions.forward,
    End: actions.last,
    Escape: actions.return,
  };
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const presses = key === " " && target.matches("button, summary, select");
    const pans = key.startsWith("Arrow") && target.matches(".enlarged .board .body");
    if (!keys[key] || presses || pans || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[key]();
  });
}

function scrollsSideways(box) {
  return box !== null && box.scrollWidth > box.clientWidth + 1;
}

/** A swipe to the left turns the page, unless the finger is there to move a wide picture. */
function listenToSwipes(actions) {
  let start = null;
  const begin = ({ touches, target }) => {
    const isZoomed = window.visualViewport?.scale > 1.05;
    const isTaken = isZoomed || target.closest("#controls") || scrollsSideways(target.closest(".body"));
    start = touches.length === 1 && !isTaken ? touches[0] : null;
  };
  const end = ({ changedTouches: [touch] }) => {
    if (!start) return;
    const across = touch.clientX - start.clientX;
    const down = touch.clientY - start.clientY;
    if (Math.abs(across) < Math.max(SWIPE, 2 * Math.abs(down))) return;
    (across < 0 ? actions.forward : actions.back)();
  };
  element("player").addEventListener("touchstart", begin, { passive: true });
  element("player").addEventListener("touchend", end);
}

async function unpacked(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  const recording = await new Response(stream).json();
  let unused = 0;
  for (const splice of recording.tracks.flat().flatMap((step) => Object.values(step).flat())) {
    for (const place of splice.keys()) splice[place] ??= unused++;
  }
  return recording;
}

// Until this has worked, the still pictures and their hint stay on show.
const ready = unpacked(element("recording").textContent).then((recording) => {
  const player = new Player(recording);
  element("still").remove();
  element("player").hidden = false;
  document.body.classList.add("playable");
  player.show(0);
  listen(player);
});
