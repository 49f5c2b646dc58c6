import { useState } from "preact/hooks";
import { isBusy, view } from "../../connection/current";
import { t } from "../../i18n";
import { Button, Choice, Form, toggled } from "../../ui/controls";
import { Dialog, Gone } from "../../ui/dialogs";
import { sendAndClose } from "../../ui/sendAndClose";
import { tab } from "../../ui/tabs";
import { askableHeroes } from "../characters/roster";
import { picked } from "./rows";
import { say, termsOf } from "./words";

/** Every hero who can be played is asked, unless the GM leaves some out. */
export function AskDialog({ id }: { id: string }) {
  const [spared, setSpared] = useState<string[]>([]);
  const item = view().story.outline[id];
  if (!item) return <Gone />;
  const { name, difficulty, hidden, skills } = item;
  const heroes = askableHeroes();
  const characters = heroes.map(([hero]) => hero).filter((hero) => !spared.includes(hero));
  async function ask() {
    if (await sendAndClose({ type: "ask_challenge", item: id, name, difficulty, hidden, skills, characters }))
      [picked.value, tab.value] = [id, "play"];
  }
  return (
    <Dialog title={name ?? ""}>
      <Form onSubmit={ask}>
        <p>{[termsOf(item), hidden && t("challenge.hidden")].filter(Boolean).join(" · ")}</p>
        {heroes.length ? (
          <Choice
            several
            label={say("ask.who")}
            options={heroes.map(([hero, each]) => [hero, each.name])}
            chosen={characters}
            onPick={(hero) => setSpared(toggled(spared, hero))}
          />
        ) : (
          <p class="empty">{t("lobby.no_heroes")}</p>
        )}
        <Button look="primary" submit disabled={isBusy() || !characters.length}>
          {t("challenge.send")}
        </Button>
      </Form>
    </Dialog>
  );
}
