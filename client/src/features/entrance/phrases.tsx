import { useEffect, useState } from "preact/hooks";
import { savedSeat, session } from "../../connection/current";
import { api, refusalOf } from "../../connection/http";
import { saveSeat, updateSeat } from "../../connection/seats";
import { language, t } from "../../i18n";
import { refusalText } from "../../i18n/refusals";
import { MAX_PHRASE_LENGTH, type AskPhrase, type OwnPhrase, type PhraseGrant, type Refusal } from "../../protocol";
import { goToSeat } from "../../ui/address";
import { Button, Form } from "../../ui/controls";
import { confirmThen } from "../../ui/dialogs";
import { useAttempt } from "../../ui/useAttempt";

export const Phrase = ({ words }: { words: string }) => (
  <p class="phrase" translate={false}>
    {words}
  </p>
);

/** The server is asked each time, because the phrase may have been renewed on another device. */
export function MyPhrase() {
  const seat = savedSeat();
  const [answered, setAnswered] = useState(false);
  const [busy, attempt] = useAttempt();
  async function ask(how: AskPhrase) {
    const body = { ...how, language: language.value };
    const { phrase } = await api<OwnPhrase>(session().path("phrase"), session().token, body);
    if (seat) updateSeat(seat, { phrase: phrase ?? undefined });
    setAnswered(true);
  }
  useEffect(() => void attempt(() => ask({ known: seat?.phrase })), []);
  const renew = () => attempt(() => ask({ renew: true }));
  return (
    <section class="stack" aria-label={t("phrase.own")} aria-live="polite">
      {seat?.phrase && <Phrase words={seat.phrase} />}
      <p>{t(answered && !seat?.phrase ? "phrase.elsewhere" : "phrase.text")}</p>
      <Button
        look="quiet"
        disabled={busy}
        onClick={() => confirmThen(t("phrase.renew.sure"), t("phrase.renew"), renew)}
      >
        {t("phrase.renew")}
      </Button>
    </section>
  );
}

/** Without `door`, the server looks for the table too. What is typed is a secret, so it is not kept as a draft. */
export function PhraseForm({ door }: { door?: { table: string; invite: string } }) {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();
  const [busy, attempt] = useAttempt();
  async function enter() {
    setRefusal(undefined);
    const path = door ? `tables/${door.table}/returns/phrase` : "returns/phrase";
    const grant = await api<PhraseGrant>(path, undefined, { invite: door?.invite, phrase: typed });
    goToSeat(saveSeat(grant.table, grant, { phrase: grant.phrase, linkSaved: true }));
  }
  return (
    <Form onSubmit={() => attempt(() => enter().catch((error) => setRefusal(refusalOf(error))))}>
      <label class="field">
        <span class="label">{t("phrase.field")}</span>
        <input
          type="text"
          required
          maxLength={MAX_PHRASE_LENGTH}
          placeholder={t("phrase.hint")}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {refusal && (
        <p class="warning" role="alert">
          {refusalText(refusal)}
        </p>
      )}
      <Button look="primary" submit disabled={busy}>
        {t("phrase.enter")}
      </Button>
    </Form>
  );
}
