// Form controls. A change handler may throw to refuse a value, and the field then shows why.

import { parseCount } from "ladders";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../language";
import type { Setting } from "../store/settings";
import { IconButton } from "./icon";
import { refusalOf } from "./words";

export type Options<Value> = readonly (readonly [value: Value, label: string])[];

interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Problem({ text, id }: { text: string | undefined; id?: string }) {
  if (!text) return null;
  return (
    <p class="problem lines" role="alert" id={id}>
      {text}
    </p>
  );
}

/** The reason why the latest attempt was refused, and a way to make one. */
export function useRefusal(): [string | undefined, (action: () => void) => boolean] {
  // Boxed, so that a second refusal renders too and puts the control back.
  const [refusal, setRefusal] = useState<{ text?: string }>({});
  const attempt = (action: () => void) => {
    const text = refusalOf(action);
    setRefusal({ text });
    return text === undefined;
  };
  return [refusal.text, attempt];
}

/** A number as people write one: `1000`, `1,000` or `1e3`. */
export function wholeNumber(text: string, field: string): number {
  const value = /^0+$/.test(text) ? 0 : parseCount(text);
  if (value === undefined) throw new Error(t("page-whole-number", { field }));
  return value;
}

/** It reports a change on Enter, or when it is left. */
export function TextField(
  props: Field<string> & { hint?: string; numeric?: boolean; multiline?: boolean },
) {
  const Box = (props.multiline ? "textarea" : "input") as "input";
  const id = useId();
  const [refusal, attempt] = useRefusal();
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  const draft = typed?.over === props.value ? typed.text : undefined;
  const problem = draft === undefined ? undefined : refusal;
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <Box
        id={id}
        type={props.multiline ? undefined : "text"}
        autocomplete="off"
        inputMode={props.numeric ? "numeric" : undefined}
        placeholder={props.hint}
        value={draft ?? props.value}
        data-draft={draft === undefined ? undefined : ""}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && `${id}-problem`}
        onInput={({ currentTarget }) => setTyped({ text: currentTarget.value, over: props.value })}
        onChange={({ currentTarget }) => {
          if (attempt(() => props.onChange(currentTarget.value.trim()))) setTyped(undefined);
        }}
      />
      <Problem id={`${id}-problem`} text={problem} />
    </div>
  );
}

export function Select({
  label,
  value,
  options,
  onChange,
}: Field<string> & { options: Options<string> }) {
  const id = useId();
  const [refusal, attempt] = useRefusal();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(e) => attempt(() => onChange(e.currentTarget.value))}
      >
        {options.map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
      <Problem text={refusal} />
    </div>
  );
}

export function Switch({ label, value, onChange }: Field<boolean>) {
  const [refusal, attempt] = useRefusal();
  return (
    <div>
      <label class="switch">
        {label}
        <input
          type="checkbox"
          checked={value}
          onChange={(event) => attempt(() => onChange(event.currentTarget.checked))}
        />
      </label>
      <Problem text={refusal} />
    </div>
  );
}

/** Radio buttons side by side. */
export function Choice<Value>({
  label,
  value,
  options,
  onChange,
}: Field<Value> & { options: Options<Value> }) {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([option, words]) => (
        <label key={words}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {words}
        </label>
      ))}
    </div>
  );
}

/** A number of players from 1 to `most`. */
export function Stepper({ label, value, most, onChange }: Field<number> & { most: number }) {
  return (
    <div class="stepper">
      <span>{label}</span>
      <IconButton
        icon="minus"
        label={t("page-fewer-players")}
        idle={value <= 1}
        onClick={() => onChange(value - 1)}
      />
      <b aria-live="polite">{value}</b>
      <IconButton
        icon="plus"
        label={t("page-more-players")}
        idle={value >= most}
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}

/** A card that unfolds. What it holds is not rendered until then. */
export function Fold(props: { title: string; note?: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="card fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <h2>{props.title}</h2>
        <span class="quiet">{props.note}</span>
      </summary>
      {open && <div class="stack">{props.children}</div>}
    </details>
  );
}

/** A form that stays on the page. `onSubmit` may throw to refuse. */
export function Form(props: {
  class: string;
  /** Whether what was typed stays after it is accepted. */
  keep?: boolean;
  onSubmit(text: (name: string) => string): void;
  children: ComponentChildren;
}) {
  const [refusal, attempt] = useRefusal();
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        const data = new FormData(form);
        const accepted = attempt(() => props.onSubmit((name) => String(data.get(name)).trim()));
        if (accepted && !props.keep) form.reset();
      }}
    >
      <div class={props.class}>{props.children}</div>
      <Problem text={refusal} />
    </form>
  );
}

/** A text box of a `Form`. */
export function Entry(props: {
  name: string;
  label: string;
  numeric?: boolean;
  initial?: string;
  /** What it shows and changes, in place of `initial`. */
  setting?: Pick<Setting<string>, "value" | "set">;
  /** Whether it takes the focus when its dialog opens. */
  first?: boolean;
}) {
  // A box of one line would join the lines.
  if (props.initial?.includes("\n")) {
    return (
      <label class="field">
        <span>{props.label}</span>
        <textarea name={props.name} defaultValue={props.initial} />
      </label>
    );
  }
  return (
    <label class="field" data-first={props.first}>
      <span>{props.label}</span>
      <input
        type="text"
        name={props.name}
        // A phone would otherwise move to the next box, and not send the form.
        enterkeyhint="enter"
        autocomplete="off"
        inputMode={props.numeric ? "numeric" : undefined}
        defaultValue={props.setting?.value ?? props.initial}
        value={props.setting?.value}
        onInput={(event) => props.setting?.set(event.currentTarget.value)}
      />
    </label>
  );
}
