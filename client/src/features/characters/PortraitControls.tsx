import { Crop } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { send } from "../../connection/current";
import { t } from "../../i18n";
import type { CharacterView } from "../../protocol";
import { Button } from "../../ui/controls";
import { usePicture } from "../../ui/Emblem";
import { ImagePicker } from "../../ui/files";
import { lazy } from "../../ui/lazy";
import { FaceButton } from "../../widgets/sheet/face/FaceButton";
import { RemovedPortrait, removePortrait } from "./RemovedPortrait";

const Framing = lazy(
  async () => (await import("./Framing")).Framing,
  () => <progress aria-label={t("loading")} />,
);

/** A new portrait is set at once with the server's framing, and then offered for reframing. */
export function PortraitControls({
  id,
  character: { name, portrait, face },
}: {
  id: string;
  character: CharacterView;
}) {
  const picture = usePicture(portrait);
  const [framing, setFraming] = useState(false);
  const buttons = useRef<HTMLDivElement>(null);
  const set = (image: string) => send({ type: "set_portrait", character: id, image });
  function close() {
    setFraming(false);
    buttons.current?.querySelector("input")?.focus();
  }
  return (
    <>
      <div ref={buttons} class="row">
        <FaceButton
          name={id}
          face={face}
          hasPortrait={!!portrait}
          onKeep={async (kept) =>
            !!(await send({
              type: "edit_character",
              character: id,
              sheet: { face: kept },
              ...(!kept && { base: { sheet: { face } } }),
            }))
          }
        />
        <ImagePicker
          label={t("sheet.portrait")}
          purpose="portrait"
          onUploaded={async (image) => setFraming(!!(await set(image)))}
        />
        {picture && (
          <>
            <Button icon={Crop} onClick={() => setFraming(!framing)}>
              {t("portrait.reframe")}
            </Button>
            <a class="button" href={picture.url} download={`${name}.webp`}>
              {t("download")}
            </a>
          </>
        )}
        {portrait && <Button onClick={() => removePortrait(id, portrait)}>{t("sheet.no_portrait")}</Button>}
      </div>
      <RemovedPortrait character={id} />
      {framing && picture && <Framing key={portrait} picture={picture} onFramed={set} onClose={close} />}
    </>
  );
}
