// A button acts once for a double click or a held key, since the second press would land on
// whatever the first one put there. One that is meant to be pressed quickly has `data-repeats`.
const actsOnce = ({ target }) => target.closest?.("button:not([data-repeats]), .rows .check");
// A control is also out of use while the answer that it was drawn from is being replaced.
// So nothing inside says `aria-disabled="false"`, which would announce it as usable.
const isIdle = ({ target }) => target.closest?.("button, .check")?.closest("[aria-disabled=true]");

export function ignoreRepeats(root) {
  const ignore = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event) =>
    (isIdle(event) || (event.detail > 1 && actsOnce(event))) && ignore(event);
  const onKey = (event) =>
    event.repeat && event.key === "Enter" && actsOnce(event) && ignore(event);
  root.addEventListener("click", onClick, { capture: true });
  root.addEventListener("keydown", onKey, { capture: true });
}
