import { send, session } from "../../connection/current";
import { refusalOf, upload } from "../../connection/http";
import { pictureInBase64, portraitRoute } from "../../connection/picture";
import { queued } from "../../connection/queue";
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
  const bytes = picture?.file && new Uint8Array(await picture.file.arrayBuffer());
  if (!(await send({ type: "set_portrait", character, image: null })) || !bytes) return;
  forgetRemoved(placeOf(character));
  keepRemoved(
    placeOf(character),
    t("removed.portrait"),
    btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
  );
}

export function RemovedPortrait({ character }: { character: string }) {
  async function restore(base64: string) {
    const file = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    try {
      const path = session().path(portraitRoute(pictureInBase64(base64).frame));
      const { image } = await queued((headers) => upload<Uploaded>(path, session().token, file, () => {}, headers));
      return await send({ type: "set_portrait", character, image });
    } catch (error) {
      showRefusal(refusalOf(error));
      return null;
    }
  }
  return <Removed place={placeOf(character)} onRestore={restore} />;
}
