// A slider that a finger can scroll past. A browser's own takes the value under a finger as soon as
// that lands, and takes the arrow keys from the hero. So here it only shows the value and serves
// those who tab to it, and the track round it takes the pointer.
import { byId, element } from "./dom.js";

const SLIDE_AFTER = 8; // px that a finger goes sideways before it is taken to be sliding
const KNOB_WIDTH = 16; // px

/**
 * @param {HTMLInputElement} slider whose least value is 0
 * @param {(share: number) => void} slide gets a place on it, from 0 to 1
 */
export function sliderTrack(slider, slide) {
  const track = element("div", { className: "track" }, slider);
  /** @type {{x: number, y: number, isSliding: boolean} | undefined} */
  let press;

  /** @param {PointerEvent} event */
  function follow({ clientX, clientY }) {
    if (!press) return;
    const across = Math.abs(clientX - press.x);
    press.isSliding ||= across > SLIDE_AFTER && across > Math.abs(clientY - press.y);
    if (!press.isSliding) return;
    const { left, width } = track.getBoundingClientRect();
    slide(Math.min(Math.max((clientX - left - KNOB_WIDTH / 2) / (width - KNOB_WIDTH), 0), 1));
  }

  track.onpointerdown = (event) => {
    if (event.button !== 0) return;
    byId("view").focus({ preventScroll: true }); // which sets what was being typed in a box
    press = { x: event.clientX, y: event.clientY, isSliding: event.pointerType === "mouse" };
    track.setPointerCapture(event.pointerId);
    follow(event);
  };
  track.onpointermove = follow;
  track.onlostpointercapture = () => (press = undefined);
  track.onmousedown = (event) => event.preventDefault(); // or a drag would select text
  slider.oninput = () => slide(slider.valueAsNumber / Number(slider.max));
  return track;
}
