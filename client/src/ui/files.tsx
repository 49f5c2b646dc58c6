import { Download, Upload } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { session } from "../connection/current";
import { refusalOf, request } from "../connection/http";
import { upload } from "../connection/upload";
import { t } from "../i18n";
import { refusalText } from "../i18n/refusals";
import type { Uploaded } from "../protocol";
import { Button, classes } from "./controls";
import { openDialog } from "./dialogs";
import { dropTarget, useIncomingFiles } from "./incomingFiles";
import { ReadingsDialog } from "./Readings";
import { notify } from "./toasts";
import { useAttempt } from "./useAttempt";

const KEPT_MS = 60_000;
// "image/*" would offer SVG, which the server does not read. Some systems know a format only by its extension.
export const PICTURES = [
  ...["png", "jpeg", "webp", "gif", "avif", "heic", "heif", "tiff", "bmp", "jp2"].map((type) => `image/${type}`),
  ".png,.apng,.jpg,.jpeg,.jfif,.mpo,.webp,.gif,.avif,.heic,.heif,.hif,.tif,.tiff,.bmp,.ico,.icns,.jp2,.j2k,.jpf,.jpx",
  ".psd,.tga,.dds,.qoi,.pcx,.pbm,.pgm,.ppm,.pnm",
].join();
// A phone's picker filters by type, and gives this one to an extension that it does not know.
const ACCEPTED = {
  portrait: PICTURES,
  picture: PICTURES,
  background: `${PICTURES},.dd2vtt,.uvtt,.df2vtt,application/octet-stream`,
};

export function saveAs(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export function DownloadButton({ label, endpoint, name }: { label: string; endpoint: string; name: string }) {
  const [busy, attempt] = useAttempt();
  const download = async () =>
    saveAs(`${name}.json`, await (await request(session().path(endpoint), session().token)).blob());
  return (
    <Button icon={Download} disabled={busy} onClick={() => attempt(download)}>
      {label}
    </Button>
  );
}

interface Props<T> {
  label: string;
  accept: string;
  path: string;
  token?: string;
  onAnswer: (answer: T) => unknown;
  /** A form that is sent with the answer learns from this when it must wait. */
  onSending?: (isSending: boolean) => void;
}

/**
 * The button uploads a picked, dropped or pasted file unchanged, and shows the progress. If the file is refused, the
 * reason stays on screen.
 */
export function UploadButton<T>({ label, accept, path, token = "", onAnswer, onSending }: Props<T>) {
  const [progress, setProgress] = useState<number | null>(null);
  const [problem, setProblem] = useState("");
  const box = useRef<HTMLDivElement>(null);
  const takesText = accept.includes(".json");
  useIncomingFiles(box, { take, takesText });
  // The progress and the refusal appear under the button, which is often the last thing that a phone shows.
  const isSending = progress !== null;
  useEffect(() => {
    if (isSending || problem) box.current?.scrollIntoView({ block: "nearest" });
  }, [isSending, problem]);
  async function pick(input: HTMLInputElement) {
    if (input.files?.[0]) await take(input.files[0]);
    input.value = "";
  }
  async function take(file: File, encoding = "ask") {
    if (progress !== null) return notify(t("file.only_one"));
    setProblem("");
    setProgress(0);
    onSending?.(true);
    try {
      const to = takesText ? `${path}${path.includes("?") ? "&" : "?"}encoding=${encoding}` : path;
      await onAnswer(await upload<T>(to, token, file, setProgress));
    } catch (error) {
      const refusal = refusalOf(error);
      const readings = refusal.details.readings as Record<string, string[]> | undefined;
      if (readings) openDialog(<ReadingsDialog readings={readings} onPick={(picked) => take(file, picked)} />);
      else setProblem(refusalText(refusal));
    }
    setProgress(null);
    onSending?.(false);
  }
  return (
    <div ref={box} class={classes("stack upload", dropTarget.value === box.current && "is-drop-target")}>
      <label class="button">
        <Upload size={18} aria-hidden />
        {label}
        <small class="upload__hint" aria-hidden>
          {t("file.drop")}
        </small>
        <input
          class="visually-hidden"
          type="file"
          aria-label={label}
          accept={accept}
          disabled={progress !== null}
          onChange={(event) => pick(event.currentTarget)}
        />
      </label>
      {progress !== null && (
        <label class="field">
          <small>{t(progress < 1 ? "file.sending" : "file.reading")}</small>
          {progress < 1 ? <progress value={progress} /> : <progress />}
        </label>
      )}
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

export function ImagePicker({
  label,
  purpose,
  onUploaded,
  onSending,
}: {
  label: string;
  purpose: keyof typeof ACCEPTED;
  onUploaded: (image: string, widthMetres?: number) => unknown;
  onSending?: (isSending: boolean) => void;
}) {
  const path = session().path(`images?purpose=${purpose}`);
  return (
    <UploadButton<Uploaded>
      label={label}
      accept={ACCEPTED[purpose]}
      path={path}
      token={session().token}
      onAnswer={({ image, width_metres }) => onUploaded(image, width_metres)}
      onSending={onSending}
    />
  );
}
