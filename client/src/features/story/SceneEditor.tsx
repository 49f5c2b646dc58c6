import { X } from "lucide-preact";
import { view } from "../../connection/current";
import { t } from "../../i18n";
import type { Scene } from "../../protocol";
import { Check, IconButton } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { useImage } from "../../ui/Emblem";
import { ImagePicker } from "../../ui/files";
import { LongText } from "../../ui/LongText";
import { NewHandoutButton, openHandout } from "../handouts/opening";
import { PersonEditor } from "./LazyPersonEditor";
import { Members } from "./Members";
import { PageEditor } from "./PageEditor";
import { NewPerson } from "./People";
import { sceneAbove } from "./rows";
import { say } from "./words";

function Backdrop({ image, onChange }: { image?: string | null; onChange: (image: string | null) => void }) {
  const url = useImage(image);
  return (
    <div class="row">
      {url && <img class="backdrop-preview" src={url} alt="" />}
      <ImagePicker label={say("backdrop")} purpose="picture" onUploaded={onChange} />
      {image && <IconButton icon={X} label={say("backdrop.remove")} onClick={() => onChange(null)} />}
    </div>
  );
}

export function SceneEditor({ id }: { id: string }) {
  const { story } = view();
  const above = sceneAbove(id);
  return (
    <PageEditor<Scene> id={id} hint={say(story.stage?.item === id ? "scene.live" : "scene.secret")}>
      {({ backdrop, text, people = [], handouts = [], alternative = false }, set) => (
        <>
          <Backdrop image={backdrop} onChange={(image) => set({ backdrop: image })} />
          <LongText
            label={t("scene.text")}
            hint={say("text.hint")}
            value={text}
            onChange={(typed) => set({ text: typed })}
          />
          <Members
            label={say("people")}
            adding={say("people.add")}
            among={story.people}
            chosen={people}
            onChange={(chosen) => set({ people: chosen })}
            onOpen={(person) => openDialog(<PersonEditor id={person} />)}
          />
          <NewPerson onMade={(person) => set((now) => ({ people: [...(now.people ?? []), person] }))} />
          {Object.keys(view().handouts).length > 0 && (
            <Members
              label={say("handouts")}
              adding={say("handouts.add")}
              among={view().handouts}
              chosen={handouts}
              onChange={(chosen) => set({ handouts: chosen })}
              onOpen={openHandout}
            />
          )}
          <div class="row">
            <NewHandoutButton onMade={(made) => set((now) => ({ handouts: [...(now.handouts ?? []), made] }))} />
          </div>
          {above && (
            <Check
              label={say("alternative.of", { name: above })}
              hint={say("alternative.hint")}
              value={alternative}
              onChange={(on) => set({ alternative: on })}
            />
          )}
        </>
      )}
    </PageEditor>
  );
}
