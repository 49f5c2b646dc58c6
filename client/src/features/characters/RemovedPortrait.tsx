import { fromBase64, toBase64 } from "../../browser/base64";
import { send, session } from "../../connection/current";
import { refusalOf } from "../../connection/http";
import { pictureInBase64, portraitRoute } from "../../connection/picture";
import { upload } from "../../connection/upload";
import { t } from "../../i18n";
import type { Uploaded } from "../../protocol";
import { forgetRemoved, keepRemoved, Removed } from "../../ui/editing/Removed";
import { showRefusal } from "../../ui/toasts";

const placeOf = (character: string) => `portrait/${character}`;

/**
 * The picture itself is kept, because the server may sweep an unused one and lets a player set only their own uploads.
 * Only the latest is kept, because a browser's storage is small.
 */
export async function removePortrait(character: string, portrait: string): Promise<void> {
  const picture = await session()
    .picture(portrait)
    .catch(() => undefined);
  const base64 = picture?.file && (await toBase64(picture.file));
  if (!(await send({ type: "set_portrait", character, image: null })) || !base64) return;
  forgetRemoved(placeOf(character));
  keepRemoved(placeOf(character), t("removed.portrait"), base64);
}

export function RemovedPortrait({ character }: { character: string }) {
  async function restore(base64: string) {
    try {
      const path = session().path(portraitRoute(pictureInBase64(base64).frame));
      const { image } = await upload<Uploaded>(path, session().token, fromBase64(base64));
      return await send({ type: "set_portrait", character, image });
    } catch (error) {
      showRefusal(refusalOf(error));
      return null;
    }
  }
  return <Removed place={placeOf(character)} onRestore={restore} />;
}
