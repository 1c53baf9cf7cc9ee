import { signal } from "@preact/signals";
import { t } from "../language";
import { Button, Icon } from "../ui/icon";
import { worksOffline } from "./register";

type InstallOffer = Event & { prompt(): Promise<unknown> };

/** Only some browsers make one. In the others, installing is in the browser's own menu. */
const offer = signal<InstallOffer | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer.value = event as InstallOffer;
});

function install() {
  offer.value?.prompt();
  offer.value = undefined;
}

/** Says that the page is kept for use offline, and offers to install it. */
export function Readiness() {
  return (
    <>
      <p class="footnote quiet">
        {worksOffline.value && (
          <>
            <Icon name="check" /> {t("page-ready")}
          </>
        )}
      </p>
      {offer.value && (
        <Button look="plain" icon="save" label={t("page-install-ladders")} onClick={install} />
      )}
    </>
  );
}
