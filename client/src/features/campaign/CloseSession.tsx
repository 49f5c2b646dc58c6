import { useState } from "preact/hooks";
import { isBusy, view } from "../../connection/current";
import { heroPhrase } from "../../content/heroPhrases";
import { listed, signed, t } from "../../i18n";
import type { CharacterView, Reckoning } from "../../protocol";
import { Button, Check, Choice, Fold, toggled, type Option } from "../../ui/controls";
import { Dialog } from "../../ui/dialogs";
import { formDraft } from "../../ui/editing/drafts";
import { Rule } from "../../ui/rules";
import { sendAndClose } from "../../ui/sendAndClose";
import { roster } from "../characters/roster";

type Criterion = "survived" | "milestone" | "high_risk" | "used_skills" | "learned" | "contribution" | "complication";
const SHARED: Criterion[] = ["milestone", "high_risk", "used_skills"];
const OWN: Criterion[] = ["survived", ...SHARED, "learned", "contribution", "complication"];
const options = (criteria: Criterion[]) => criteria.map((each): Option<Criterion> => [each, t(`criterion.${each}`)]);

interface Checklist {
  shared: Partial<Reckoning>;
  reckonings: Record<string, Partial<Reckoning>>;
  counted: Record<string, boolean>;
  endsScenario: boolean;
}

const BLANK: Checklist = { shared: { survived: true }, reckonings: {}, counted: {}, endsScenario: false };

/** A draft can shift a relationship that has ended since, or name a remedy that is no longer needed. */
function stillPossible(line: Reckoning): Reckoning {
  const { characters, campaign } = view();
  const shifts = Object.entries(line.relationships ?? {}).filter(([id]) => campaign.relationships[id]);
  const remedies = line.remedies?.filter((each) => characters[line.character]?.record?.remedies.includes(each));
  return { ...line, relationships: Object.fromEntries(shifts), remedies };
}

/**
 * The whole end of the evening is sent as one command, so that one undo takes it all back. Its draft stays, so that the
 * checklist can then be corrected.
 */
export function CloseSessionDialog() {
  const heroes = roster("hero");
  // The checklist stays that of the session for which it was opened, even if a co-GM closes that one meanwhile.
  const [session] = useState(view().campaign.session);
  const [{ shared, reckonings, counted, endsScenario }, set] = formDraft(`closing/${session}`, BLANK);
  const title = t("calendar.close", { number: session });
  if (session !== view().campaign.session)
    return (
      <Dialog title={title}>
        <p role="alert">{t("closing.done", { number: session })}</p>
      </Dialog>
    );
  const counts = ([id, hero]: [string, CharacterView]) => counted[id] ?? hero.attendance === "present";
  const reckoningOf = (character: string): Reckoning => {
    const complication = !!view().characters[character]?.record?.marked_complications;
    return stillPossible({ ...shared, complication, ...reckonings[character], character });
  };
  return (
    <Dialog title={title} wide>
      <div class="row row--tight row--end">
        <Choice
          several
          label={t("closing.everyone")}
          options={options(SHARED)}
          chosen={SHARED.filter((each) => shared[each])}
          onPick={(each) => set({ shared: { ...shared, [each]: !shared[each] } })}
        />
        <Rule topic="experience" />
      </div>
      <Check
        label={t("closing.scenario")}
        hint={t("calendar.scenario.hint")}
        value={endsScenario}
        onChange={(value) => set({ endsScenario: value })}
      />
      {heroes.length > 1 && <small>{t("closing.below", { names: listed(heroes.map(([, { name }]) => name)) })}</small>}
      {heroes.map(([id, hero]) => (
        <section key={id} class="panel stack" role="group" aria-label={hero.name}>
          <Check
            label={hero.name}
            hint={hero.record?.fell ? t("closing.fell") : undefined}
            value={counts([id, hero])}
            onChange={(value) => set({ counted: { ...counted, [id]: value } })}
          />
          {counts([id, hero]) && (
            <HeroReckoning
              hero={hero}
              reckoning={reckoningOf(id)}
              set={(change) => set({ reckonings: { ...reckonings, [id]: { ...reckonings[id], ...change } } })}
            />
          )}
        </section>
      ))}
      <Button
        look="primary"
        disabled={isBusy()}
        onClick={() =>
          sendAndClose({
            type: "close_session",
            session,
            heroes: heroes.filter(counts).map(([id]) => reckoningOf(id)),
            ends_scenario: endsScenario,
          })
        }
      >
        {t("closing.go")}
      </Button>
    </Dialog>
  );
}

const Shift = ({ label, value = 0, onPick }: { label: string; value?: number; onPick: (shift: number) => void }) => (
  <Choice label={label} options={[-1, 0, 1].map((each) => [each, signed(each)])} chosen={[value]} onPick={onPick} />
);

function HeroReckoning({
  hero,
  reckoning,
  set,
}: {
  hero: CharacterView;
  reckoning: Reckoning;
  set: (change: Partial<Reckoning>) => void;
}) {
  const { afflictions = [], remedies = [], relationships: shifts = {} } = reckoning;
  const marks = hero.record?.marked_complications;
  const { reputation, relationships } = view().table.settings;
  const bonds = relationships
    ? Object.entries(view().campaign.relationships).filter(([, { character }]) => character === reckoning.character)
    : [];
  return (
    <>
      <Choice
        several
        label={t("experience")}
        hint={marks && t("closing.marked", { complications: listed(marks.map(heroPhrase)) })}
        options={options(OWN)}
        chosen={OWN.filter((each) => reckoning[each])}
        onPick={(each) => set({ [each]: !reckoning[each] })}
      />
      <div class="row">
        <Choice
          several
          label={t("sheet.injury")}
          hint={hero.states.includes("wounded") ? t("closing.wounded") : undefined}
          options={(["wounded", "exhausted"] as const).map((each) => [each, t(`afflict.${each}`)])}
          chosen={afflictions}
          onPick={(each) => set({ afflictions: toggled(afflictions, each) })}
        />
        {!!hero.record?.remedies.length && (
          <Choice
            several
            label={t("closing.cures")}
            options={hero.record.remedies.map((each) => [each, t(`cause.${each}`)])}
            chosen={remedies}
            onPick={(each) => set({ remedies: toggled(remedies, each) })}
          />
        )}
      </div>
      {(reputation || bonds.length > 0) && (
        <Fold title={t("standing")}>
          <div class="row">
            {reputation &&
              (["fame", "civilian_fame", "morality"] as const).map((field) => (
                <Shift
                  key={field}
                  label={t(`thing.${field}`)}
                  value={reckoning[field]}
                  onPick={(shift) => set({ [field]: shift })}
                />
              ))}
            {bonds.map(([id, { name }]) => (
              <Shift
                key={id}
                label={name}
                value={shifts[id]}
                onPick={(shift) => set({ relationships: { ...shifts, [id]: shift } })}
              />
            ))}
          </div>
        </Fold>
      )}
    </>
  );
}
