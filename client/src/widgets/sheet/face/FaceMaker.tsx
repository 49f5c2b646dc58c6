import { Dices } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { isBusy, view } from "../../../connection/current";
import { inLanguage, t, translator } from "../../../i18n";
import { CHOICE_WORDS, MAKER_WORDS } from "../../../i18n/faceWords";
import type { Face } from "../../../protocol";
import { Button, Choice } from "../../../ui/controls";
import { closerOfTopDialog, Dialog } from "../../../ui/dialogs";
import { draftOf } from "../../../ui/editing/drafts";
import { Drawing } from "../../../ui/faces/Drawing";
import { MASKS } from "../../../ui/faces/masks";
import { SKINS, TONES } from "../../../ui/faces/tones";
import "./face.css";
import { randomFace } from "./randomFace";

/** Each page offers one part and its colour. */
const PAGES = { head: "skin", hair: "hair_colour", mask: "mask_colour", costume: "colour" } as const;
type Part = keyof typeof PAGES;

const say = translator(MAKER_WORDS);

const surprise = () =>
  randomFace(Object.values(view().characters).map(({ kind, face }) => (kind === "hero" ? face?.colour : undefined)));

/** Choosing a head or hair takes off a helmet, under which the choice could not be seen. */
function changed(face: Face, field: keyof Face, value: string): Face {
  const hidden = MASKS[face.mask](TONES.grey, "calm").hides === "head" && /^(head|skin|hair)/.test(field);
  return { ...face, ...(hidden && { mask: "none" }), [field]: value };
}

interface PicturesProps {
  field: keyof Face;
  face: Face;
  look: string;
  picture: (value: string) => ComponentChildren;
  onChange: (face: Face) => void;
}

/** These are radio buttons, so that Tab passes a whole group and the arrow keys try each choice. */
function Pictures({ field, face, look, picture, onChange }: PicturesProps) {
  const group = useId();
  return (
    <div class={`face-maker__choices ${look}`} role="radiogroup" aria-label={say(field)}>
      {Object.entries(CHOICE_WORDS[field]).map(([value, words]) => (
        <label key={value} title={inLanguage(words)}>
          <input
            type="radio"
            name={group}
            aria-label={inLanguage(words)}
            checked={face[field] === value}
            onChange={() => onChange(changed(face, field, value))}
          />
          {picture(value)}
        </label>
      ))}
    </div>
  );
}

export interface FaceMakerProps {
  /** This names the draft. */
  name: string;
  face: Face | null | undefined;
  hasPortrait?: boolean;
  /** This answers whether the face was taken. */
  onKeep: (face: Face | null) => Promise<boolean> | boolean;
}

export function FaceMaker({ name, face: saved, hasPortrait, onKeep }: FaceMakerProps) {
  const draft = draftOf<Face>(`face/${name}`);
  const [first] = useState(() => saved ?? surprise());
  const [part, setPart] = useState<Part>("head");
  const face = draft.value ?? first;
  const set = (next: Face) => void (draft.value = next);
  async function keep(kept: Face | null) {
    const close = closerOfTopDialog();
    if (!(await onKeep(kept))) return;
    // A face that is taken off stays as the draft, so that it can be put back.
    draft.value = kept ? undefined : face;
    close();
  }
  const preview = (value: string) => (
    <Drawing
      face={{ ...changed(face, part, value), ...(part === "head" && { mask: "none" }) }}
      crop={part === "costume" ? "chest" : "head"}
    />
  );
  const swatch = (value: string) => (
    <i style={{ background: (part === "head" ? SKINS[value as Face["skin"]] : TONES[value as Face["colour"]]).base }} />
  );
  return (
    <Dialog title={t("sheet.face")} wide>
      <div class="face-maker">
        <div class="face-maker__preview" style={{ "--ground": TONES[face.colour].shade }}>
          <Drawing face={face} crop="bust" />
          <Button icon={Dices} onClick={() => set(surprise())}>
            {say("surprise")}
          </Button>
        </div>
        <div class="face-maker__parts">
          <div class="pages">
            <Choice
              bare
              label={t("sheet.face")}
              options={(Object.keys(PAGES) as Part[]).map((each) => [each, say(each)])}
              chosen={[part]}
              onPick={setPart}
            />
          </div>
          <Pictures key={part} field={part} face={face} look="is-parts" picture={preview} onChange={set} />
          <Pictures
            key={PAGES[part]}
            field={PAGES[part]}
            face={face}
            look="is-colours"
            picture={swatch}
            onChange={set}
          />
        </div>
      </div>
      {hasPortrait && <small>{say("covered")}</small>}
      <footer class="builder-bar face-maker__end">
        {saved && (
          <Button look="quiet" disabled={isBusy()} onClick={() => keep(null)}>
            {say("remove")}
          </Button>
        )}
        <Button look="primary" disabled={isBusy()} onClick={() => keep(face)}>
          {say("keep")}
        </Button>
      </footer>
    </Dialog>
  );
}
