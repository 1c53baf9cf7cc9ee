import type { Choice, Decision } from "ladders";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../language";
import { Button } from "../ui/icon";
import { useLetters } from "../ui/use-keys";
import { DecisionCard } from "./decision-card";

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
  const asked = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    asked.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [shown]);

  const keys: Record<string, () => void> = {
    a: () => setShown(true),
    y: () => onAnswer("right"),
    n: () => onAnswer("wrong"),
  };
  useLetters(keys);

  return (
    <DecisionCard class="question" label={t("play-question", { words })}>
      <p class="asked lines" ref={asked} style={extentOf(words)} dir="auto">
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
    </DecisionCard>
  );
}
