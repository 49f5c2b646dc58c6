import { ScrollText, X } from "lucide-preact";
import { view } from "../../connection/current";
import { t } from "../../i18n";
import { MAX_ABOUT_LENGTH, type Person } from "../../protocol";
import { Button, Select, type Option } from "../../ui/controls";
import { confirmThen, openDialog } from "../../ui/dialogs";
import { ImagePicker } from "../../ui/files";
import { LongText } from "../../ui/LongText";
import { sendAndClose } from "../../ui/sendAndClose";
import { FaceButton } from "../../widgets/sheet/face/FaceButton";
import { Likeness } from "../../widgets/stage/Likeness";
import { CharacterDialog } from "../characters/CharacterDialog";
import { roster } from "../characters/roster";
import { PageEditor } from "./PageEditor";
import { say } from "./words";

/** A person who has no looks yet takes those of the sheet that is chosen. */
function withSheet({ face, portrait }: Person, character: string): Partial<Person> {
  const sheet = view().characters[character];
  if (!sheet) return { character: null };
  return (face ?? portrait) ? { character } : { character, face: sheet.face ?? null, portrait: sheet.portrait };
}

export function PersonEditor({ id }: { id: string }) {
  const sheets = roster("npc").map(([each, { name }]): Option<string> => [each, name]);
  const remove = (name: string) =>
    confirmThen(say("person.delete.sure", { name }), say("delete"), () =>
      sendAndClose({ type: "delete_person", person: id }),
    );
  return (
    <PageEditor<Person>
      id={id}
      hint={say(view().story.people[id]?.met ? "person.live" : "person.secret")}
      removal={{ label: say("delete"), ask: remove }}
    >
      {(person, set) => {
        const { portrait, about, character } = person;
        // The view has an everyday face for someone who has been given none.
        const face = person.face ?? view().story.people[id]?.face;
        return (
          <>
            <div class="row person-looks">
              <Likeness of={{ portrait, face }} />
              <FaceButton
                name={`person/${id}`}
                face={face}
                hasPortrait={!!portrait}
                onKeep={(kept) => (set({ face: kept }), true)}
              />
              <ImagePicker label={say("picture")} purpose="picture" onUploaded={(image) => set({ portrait: image })} />
              {portrait && (
                <Button icon={X} look="quiet" onClick={() => set({ portrait: null })}>
                  {say("picture.remove")}
                </Button>
              )}
            </div>
            <LongText
              label={say("about")}
              hint={say("about.hint")}
              longest={MAX_ABOUT_LENGTH}
              value={about}
              onChange={(typed) => set({ about: typed })}
            />
            {sheets.length > 0 && (
              <div class="row row--end">
                <Select
                  label={say("character")}
                  value={character ?? ""}
                  options={[["", t("none")], ...sheets]}
                  onChange={(chosen) => set(withSheet(person, chosen))}
                />
                {character && (
                  <Button icon={ScrollText} onClick={() => openDialog(<CharacterDialog character={character} />)}>
                    {say("character.open")}
                  </Button>
                )}
              </div>
            )}
          </>
        );
      }}
    </PageEditor>
  );
}
