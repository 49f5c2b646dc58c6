import { useEffect, useRef } from "preact/hooks";
import { fight, isBusy, send, view } from "../../connection/current";
import { t } from "../../i18n";
import { MAX_MAP_METRES } from "../../protocol";
import { Button, Check, Stepper } from "../../ui/controls";
import { Dialog } from "../../ui/dialogs";
import { keepRemoved, Removed } from "../../ui/editing/Removed";
import { useImage } from "../../ui/Emblem";
import { ImagePicker } from "../../ui/files";
import { useHeightRatio } from "../../ui/useHeightRatio";

const PLACE = "background";

/** `mask` is that of the fog which lay over the picture. */
interface RemovedPicture {
  image: string;
  width_metres: number;
  mask?: string;
}

export function MapDialog() {
  const {
    table: { background },
    encounter,
    exploration,
    fog,
  } = view();
  const url = useImage(background?.image);
  const set = (image: string | null, metres = background?.width_metres) =>
    send({ type: "set_background", image, width_metres: metres });
  const remove = async () =>
    (await set(null)) && keepRemoved(PLACE, t("removed.background"), { ...background, mask: fog?.mask });
  function restore({ image, width_metres, mask }: RemovedPicture) {
    const hasLostItsFog = !!mask && (!!background || mask !== fog?.mask);
    return send({ type: "set_background", image, width_metres, covered: hasLostItsFog });
  }
  return (
    <Dialog title={t("map")}>
      {encounter && (
        <Check
          label={t("map.use")}
          hint={t("map.use.hint")}
          value={!!encounter.map}
          onChange={(map) => send({ type: "use_map", map })}
        />
      )}
      {url && <img class="thumbnail" src={url} alt={t("map.background")} />}
      {background && fog && !encounter && !exploration?.open && <p role="note">{t("map.fog_goes")}</p>}
      <ImagePicker label={t("map.upload")} purpose="background" onUploaded={set} />
      <small>{t("map.formats")}</small>
      {background && (
        <>
          <Stepper
            label={t("map.width")}
            min={1}
            max={MAX_MAP_METRES}
            fractional
            value={background.width_metres}
            onChange={(metres) => set(background.image, metres)}
          />
          <small>{t("map.width.hint")}</small>
          {url && <Strays url={url} width={background.width_metres} />}
          <div class="row">
            {url && (
              <a class="button" href={url} download="map.webp">
                {t("download")}
              </a>
            )}
            <Button onClick={remove}>{t("remove")}</Button>
          </div>
        </>
      )}
      <Removed place={PLACE} onRestore={restore} />
    </Dialog>
  );
}

/** A background can be smaller than the fight, so the GM is offered to bring everyone onto it. */
function Strays({ url, width }: { url: string; width: number }) {
  const height = width * useHeightRatio(url);
  const count = Object.values(fight().combatants).filter(
    ({ at }) => at && (Math.abs(at[0]) > width / 2 || Math.abs(at[1]) > height / 2),
  ).length;
  const isShown = height > 0 && count > 0;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The dialog does not move while the width is being changed.
    if (!document.activeElement?.closest(".stepper")) box.current?.scrollIntoView({ block: "nearest" });
  }, [isShown, url]);
  if (!isShown) return null;
  return (
    <div ref={box} class="question stack">
      <p role="status">{t("map.strays", { count })}</p>
      <Button
        look="primary"
        disabled={isBusy()}
        onClick={() => send({ type: "gather", width_metres: width, height_metres: height })}
      >
        {t("map.gather")}
      </Button>
    </div>
  );
}
