// Labelled controls. They are plain functions, since none has state of its own.
import { h } from "vue";

const field = (label: string, control: JSX.Element) => (
  <label>
    <span>{label}</span>
    {control}
  </label>
);
const valueOf = (event: Event) => (event.target as HTMLInputElement).value;

/** Vue's `value` would wipe what the GM is typing whenever an answer arrives. */
const showing = (value: string | number) => ({
  ref(input: unknown) {
    if (input instanceof HTMLInputElement && !input.matches(":focus")) input.value = `${value}`;
  },
});

export const titled = (word: string) =>
  word.charAt(0).toUpperCase() + word.slice(1).replace(/[-_]/g, " ");

/** `choices` are [value, label], and the first stands for no value. */
export function select<T extends string>(
  label: string,
  choices: readonly (readonly [T | "", string])[],
  value: string | null | undefined,
  set: (value: T | undefined) => void,
) {
  const onChange = (event: Event) => set((valueOf(event) as T) || undefined);
  return field(
    label,
    <select aria-label={label} value={value ?? ""} onChange={onChange}>
      {choices.map(([id, name]) => (
        <option value={id}>{name}</option>
      ))}
    </select>,
  );
}

export function numeric(label: string, value: number | null | undefined, set: (n: number) => void) {
  const onChange = (event: Event) => set(Number(valueOf(event)));
  return field(label, <input type="number" {...showing(value ?? 0)} onChange={onChange} />);
}

export function text(
  label: string,
  value: string | undefined,
  set: (t: string) => void,
  type = "text",
) {
  const onChange = (event: Event) => set(valueOf(event).trim());
  return field(
    label,
    <input type={type} autocomplete="off" {...showing(value ?? "")} onChange={onChange} />,
  );
}

export function check(
  label: string,
  value: boolean | null | undefined,
  set: (on: boolean) => void,
) {
  const onChange = (event: Event) => set((event.target as HTMLInputElement).checked);
  return (
    <label class="tiercel-check">
      <input type="checkbox" checked={!!value} onChange={onChange} />
      {label}
    </label>
  );
}

/** It acts once for a double click. */
export function button(label: string, act: () => void, more: object = {}) {
  return (
    <button type="button" onClick={(event) => event.detail < 2 && act()} {...more}>
      {label}
    </button>
  );
}

export function figures(values: Record<string, string | number>) {
  return (
    <dl class="tiercel-figures">
      {Object.entries(values).map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export const alert = (problem: string | undefined) =>
  problem ? (
    <p class="tiercel-problem" role="alert">
      {problem}
    </p>
  ) : null;

/** PlanarAlly takes any key outside a text field as a shortcut, such as Delete for the token. */
export const keepKeys = {
  onKeydown: (event: Event) => event.stopPropagation(),
  onKeyup: (event: Event) => event.stopPropagation(),
};
