import { ImageUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { session } from "../connection/current";
import { refusalOf, upload } from "../connection/http";
import { t } from "../i18n";
import { refusalText } from "../i18n/refusals";
import type { Uploaded } from "../protocol";

interface Props {
  label: string;
  purpose: "background" | "portrait";
  onUploaded: (image: string) => unknown;
}

export function ImagePicker({ label, purpose, onUploaded }: Props) {
  const [progress, setProgress] = useState<number | null>(null);
  const [problem, setProblem] = useState("");
  async function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setProblem("");
    setProgress(0);
    try {
      const path = session().path(`images?purpose=${purpose}`);
      await onUploaded((await upload<Uploaded>(path, session().token, file, setProgress)).image);
    } catch (error) {
      setProblem(refusalText(refusalOf(error)));
    }
    setProgress(null);
    input.value = "";
  }
  return (
    <div class="stack">
      <label class="button">
        <ImageUp size={18} aria-hidden />
        {label}
        <input
          class="unseen"
          type="file"
          accept="image/*"
          disabled={progress !== null}
          onChange={(event) => pick(event.currentTarget)}
        />
      </label>
      {progress !== null && (
        <label class="field">
          <small>{t(progress < 1 ? "image.sending" : "image.scaling")}</small>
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
