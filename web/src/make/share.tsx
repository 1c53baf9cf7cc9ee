import type { Board } from "ladders";
import { toToml } from "ladders";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language";
import { titleOf } from "../store/boards";
import { linkTo } from "../store/link";
import { Dialog } from "../ui/dialog";
import { Button } from "../ui/icon";

/** Downloads the board in the native format, which the command line reads too. */
export function saveFile(board: Board): void {
  const name = (board.name ?? "").replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  const link = document.createElement("a");
  link.download = `${name.slice(0, 60).toLowerCase() || "board"}.toml`;
  link.href = URL.createObjectURL(new Blob([toToml(board)], { type: "application/toml" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function Share({ board, onClose }: { board: Board; onClose(): void }) {
  const [url, setUrl] = useState("");
  const [news, setNews] = useState("");
  useEffect(() => {
    linkTo(board).then(setUrl, () => setNews(t("page-this-browser-cannot-make")));
  }, [board]);

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      setNews(t("page-copied"));
    } catch {
      setNews(t("page-this-browser-does-not"));
    }
  };
  // Closing the system's sheet rejects, which is no fault.
  const send = () => navigator.share({ title: titleOf(board), url }).catch(() => {});

  return (
    <Dialog title={t("page-share-this-board")} onClose={onClose}>
      <p>{t("page-the-link-holds-the")}</p>
      <input
        type="text"
        readOnly
        aria-label={t("page-link")}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="buttons">
        <Button look="primary" label={t("page-copy-link")} onClick={copy} />
        {"share" in navigator && <Button icon="share" label={t("page-send")} onClick={send} />}
      </div>
      <p class="quiet" aria-live="polite">
        {news}
      </p>
    </Dialog>
  );
}
