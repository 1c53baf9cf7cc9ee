import type { Choice, Decision } from "ladders";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../language";
import { Button } from "../ui/icon";
import { useIsNew } from "../ui/tap-shield";
import { useLetters } from "../ui/use-keys";

/** A line of its own takes the room of this many letters, however short it is. */
const LINE_LETTERS = 16;

/** What play.css needs, to set `text` as large as fits. */
function extentOf(text: string) {
  const letters = text.split("\n").map((line) => Math.max(line.length, LINE_LETTERS));
  // Scripts that are written without spaces can break anywhere.
  const words = text.match(/[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]+/gu) ?? [];
  return {
    "--side": Math.sqrt(letters.reduce((sum, count) => sum + count)),
    "--word": words.reduce((most, word) => Math.max(most, word.length), 1),
  };
}

interface Props {
  decision: Extract<Decision, { kind: "question" }>;
  onAnswer(choice: Choice): void;
}

/** A square's question, in place of the dice until someone says how it was answered. */
export function Question({ decision: { question: words, answer }, onAnswer }: Props) {
  const [shown, setShown] = useState(false);
  // It takes the place of the button that had the focus, and Enter must not answer it.
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [shown]);

  const isNew = useIsNew();

  const keys: Record<string, () => void> = {
    a: () => setShown(true),
    y: () => onAnswer("right"),
    n: () => onAnswer("wrong"),
  };
  useLetters(keys);

  return (
    <section
      class="question"
      style={{ pointerEvents: isNew ? "none" : undefined }}
      ref={card}
      tabIndex={-1}
      aria-label={t("play-question", { words })}
    >
      <p class="asked lines" style={extentOf(words)} dir="auto">
        {words}
      </p>
      {answer && (
        <button type="button" class="button answer" aria-live="polite" onClick={keys.a}>
          {shown ? <bdi style={extentOf(answer)}>{answer}</bdi> : t("page-show-answer")}
        </button>
      )}
      <div class="pair">
        <Button
          look="primary large"
          icon="check"
          label={t("page-right")}
          onClick={() => onAnswer("right")}
        />
        <Button
          look="large wrong"
          icon="close"
          label={t("page-wrong")}
          onClick={() => onAnswer("wrong")}
        />
      </div>
    </section>
  );
}
