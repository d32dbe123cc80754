"use strict";
// Telling a rater's answers from their moves to scroll or zoom the page.

// In pixels: the width of the slider's thumb, and how far a finger may stray in a tap.
const THUMB = 28;
const SLOP = 8;
// A drag keeps within 15° of the level, and within this many pixels of the height at which it began.
const SLOPE = Math.tan(Math.PI / 12);
const BAND = 24;

// A browser moves a slider as soon as a finger lands on it, even to scroll. So its moves are
// undone, and a finger sets a score only as it lifts, if its whole path was a tap or a level drag.
// `preview(value)` shows a value, or with none the score, and `set(value)` makes it the score.
function followPointers(slider, preview, set) {
  let finger;
  let touching = false;
  const abandon = () => {
    finger = undefined;
    preview();
  };
  // The value that the finger would give if it lifted now, if any.
  function follow(event) {
    const across = finger.across = Math.max(finger.across, Math.abs(event.clientX - finger.x));
    const down = finger.down = Math.max(finger.down, Math.abs(event.clientY - finger.y));
    const meant = Math.hypot(across, down) <= SLOP || down <= Math.min(SLOPE * across, BAND);
    const { left, width } = slider.getBoundingClientRect();
    return meant && scrollY === finger.scrollY
      ? 100 * (event.clientX - left - THUMB / 2) / (width - THUMB)
      : undefined;
  }
  slider.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return set(slider.value);
    // This stops the mouse events that would follow a short swipe.
    event.preventDefault();
    if (!event.isPrimary) return;
    finger = { x: event.clientX, y: event.clientY, across: 0, down: 0, scrollY };
    // A second finger, wherever it lands, makes a pinch.
    window.addEventListener("pointerdown", abandon, { capture: true, once: true });
  });
  slider.addEventListener("pointermove", (event) => {
    if (finger) preview(finger.shown = follow(event));
  });
  slider.addEventListener("pointerup", (event) => {
    const value = finger && follow(event);
    if (value !== undefined) set(value);
    abandon();
  });
  slider.addEventListener("pointercancel", abandon);
  // Touches go on moving the slider after the browser has cancelled their pointer.
  for (const name of ["touchstart", "touchend", "touchcancel"]) {
    slider.addEventListener(name, (event) => { touching = event.targetTouches.length > 0; }, { passive: true });
  }
  slider.addEventListener("input", () => finger || touching ? preview(finger?.shown) : set(slider.value));
}

// A slider, radio button or tick box that has the focus would take these keys as an answer.
// Space still ticks what the rater has reached with Tab.
function keepScrollKeys() {
  let tabbed = false;
  for (const name of ["pointerdown", "keydown"]) {
    document.addEventListener(name, ({ key }) => {
      if (![" ", "Shift", "ArrowLeft", "ArrowRight"].includes(key)) tabbed = key === "Tab";
    });
  }
  document.addEventListener("keydown", (event) => {
    const [page, all] = [0.85 * innerHeight, document.documentElement.scrollHeight];
    const distance = {
      ArrowDown: 40, ArrowUp: -40, PageDown: page, PageUp: -page, End: all, Home: -all,
      " ": event.shiftKey ? -page : page,
    }[event.key];
    if (!distance || !event.target.matches("input")) return;
    if (event.key === " " && tabbed && event.target.type !== "range") return;
    event.preventDefault();
    window.scrollBy(0, distance);
  });
}
