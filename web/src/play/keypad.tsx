import type { DiceSet } from "ladders";
import { useState } from "preact/hooks";
import { t } from "../language";
import { Entry, Form, Problem, useRefusal, wholeNumber } from "../ui/fields";
import { useKeys } from "../ui/use-keys";

/** Three rows of finger-sized keys on the narrowest phone. */
const MOST_KEYS = 21;

interface Props {
  dice: DiceSet;
  /** Whose roll it is, unless someone plays alone. */
  player?: string;
  /** The dice given so far, if each die is asked for. */
  given: readonly number[];
  /** While a computer rolls, the keys do nothing. */
  idle: boolean;
  /** It throws if the engine refuses the roll. */
  onEnter(value: number): void;
}

/**
 * Lets digits enter one of `values` from anywhere on the screen. It goes in as soon as no further
 * digit could follow, and otherwise on Enter. It returns the digits that are waiting, and their setter.
 */
function useDigits(values: number[], enter: (value: number) => void) {
  const [waiting, setWaiting] = useState("");
  useKeys(({ key, repeat, ctrlKey, metaKey, altKey }) => {
    const isDigit = /^\d$/.test(key) && !(repeat || ctrlKey || metaKey || altKey);
    if (!isDigit && !(waiting && ["Enter", "Backspace", "Escape"].includes(key))) return false;
    const digits = isDigit ? waiting + key : waiting;
    const goesOn =
      isDigit && values.map(String).some((value) => value !== digits && value.startsWith(digits));
    setWaiting(goesOn ? digits : "");
    if (isDigit ? !goesOn : key === "Enter") enter(Number(digits));
    return true;
  });
  return [waiting, setWaiting] as const;
}

/** Where the throw of real dice goes in: its total or, if the rules need that, each die. */
export function Keypad({ dice, player, given, idle, onEnter }: Props) {
  const [refusal, attempt] = useRefusal();
  const values = dice.needsEachDie ? dice.faces : dice.totals;
  const soFar = given.length > 0 ? `${t("page-dice-so-far", { dice: given.join(" + ") })} ` : "";
  const [players, name] = [player ? 2 : 1, player];
  const question = dice.needsEachDie
    ? soFar + t("page-which-die", { players, name, number: given.length + 1, dice: dice.dice })
    : t("page-what-roll", { players, name });
  const enter = (value: number) => idle || onEnter(value);
  const [digits, setDigits] = useDigits(values, (value) => attempt(() => enter(value)));
  const prompt = idle
    ? t("page-is-rolling", { name })
    : digits
      ? t("page-type-on", { digits })
      : question;

  if (values.length > MOST_KEYS) {
    return (
      <>
        <Form
          class="row end"
          onSubmit={(text) => {
            attempt(() => {});
            enter(wholeNumber(text("roll"), question));
          }}
        >
          <Entry
            name="roll"
            label={`${prompt} (${t("number-run", { first: values[0], last: values.at(-1) })})`}
            numeric
          />
          <button type="submit" class="button primary" aria-disabled={idle}>
            {t("page-move")}
          </button>
        </Form>
        <Problem text={refusal} />
      </>
    );
  }
  const hasMoreDice = dice.needsEachDie && given.length + 1 < dice.dice;
  const rows = Math.ceil(values.length / 7);
  return (
    <fieldset class="keypad" tabIndex={-1}>
      <legend aria-live="polite">{prompt}</legend>
      <div
        class="keys"
        data-repeatable={hasMoreDice || undefined}
        style={{ "--keys": Math.ceil(values.length / rows) }}
      >
        {values.map((value) => (
          <button
            key={value}
            type="button"
            aria-disabled={idle}
            onClick={() => {
              setDigits("");
              attempt(() => enter(value));
            }}
          >
            {value}
          </button>
        ))}
      </div>
      <Problem text={refusal} />
    </fieldset>
  );
}
