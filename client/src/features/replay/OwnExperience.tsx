import { isGm, view } from "../../connection/current";
import { t } from "../../i18n";
import { EXPERIENCE_A_POINT } from "../../protocol";
import { Button } from "../../ui/controls";
import { Dialog, Gone, openDialog } from "../../ui/dialogs";
import { Experience } from "../../widgets/sheet/record/Experience";
import { spareText } from "../../widgets/sheet/sparePoints";

function ExperienceDialog({ id }: { id: string }) {
  const character = view().characters[id];
  if (!character?.record) return <Gone />;
  return (
    <Dialog title={character.name}>
      <Experience id={id} character={character} record={character.record} own />
    </Dialog>
  );
}

/** This item of the recap leads a player to spend experience, or says how much of it that takes. */
export function OwnExperience() {
  const { characters, you } = view();
  const own = Object.entries(characters).filter(([, { seat, record }]) => record && seat && seat === you.seat);
  if (isGm() || !own.length) return null;
  const ready = own.filter(
    ([, { record }]) => record && (record.heroic.convertible || record.skill.convertible || spareText(record)),
  );
  return (
    <li class="recap__experience">
      {ready.map(([id, { name }]) => (
        <Button key={id} look="primary" onClick={() => openDialog(<ExperienceDialog id={id} />)}>
          {t("recap.grow", { name })}
        </Button>
      ))}
      {!ready.length && t("recap.experience_price", { price: EXPERIENCE_A_POINT })}
    </li>
  );
}
