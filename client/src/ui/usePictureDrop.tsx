import { ImageUp } from "lucide-preact";
import { useRef } from "preact/hooks";
import { session } from "../connection/current";
import { upload } from "../connection/upload";
import type { Uploaded } from "../protocol";
import { IconButton } from "./controls";
import { PICTURES } from "./files";
import { dropTarget, useIncomingFiles } from "./incomingFiles";
import { useAttempt } from "./useAttempt";

interface Options {
  label: string;
  onUploaded: (image: string, file: File) => Promise<unknown>;
  takesStrays?: boolean;
}

/** The element that is given `box` uploads a picture that is dropped or pasted on it, or picked through `button`. */
export function usePictureDrop<Box extends HTMLElement>({ label, onUploaded, takesStrays }: Options) {
  const [box, picker] = [useRef<Box>(null), useRef<HTMLInputElement>(null)];
  const [uploading, attempt] = useAttempt();
  const take = (file: File) =>
    attempt(async () => {
      const [path, { token }] = [session().path("images?purpose=picture"), session()];
      const { image } = await upload<Uploaded>(path, token, file);
      await onUploaded(image, file);
    });
  useIncomingFiles(box, { take, takesText: false, takesStrays });
  async function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.[0]) await take(input.files[0]);
    input.value = "";
  }
  const button = (
    <>
      <IconButton icon={ImageUp} label={label} disabled={uploading} onClick={() => picker.current?.click()} />
      <input ref={picker} hidden type="file" accept={PICTURES} onChange={pick} />
    </>
  );
  return { box, button, uploading, isDropTarget: dropTarget.value === box.current };
}
