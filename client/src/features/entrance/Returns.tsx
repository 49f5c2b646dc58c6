import { useState } from "preact/hooks";
import { isOwner, send, view } from "../../connection/current";
import { listed, t } from "../../i18n";
import { Button } from "../../ui/controls";
import { Question } from "../../ui/Question";
import { useIsArmed } from "../../ui/useIsArmed";

const TIME_TO_READ_MS = 800;

type Request = { seat: string; code: string };

const answerReturn = (request: Request, accept: boolean) => send({ type: "answer_return", ...request, accept });
const nameAt = ({ seat }: Request) => view().seats[seat]?.name ?? "";
const isCoGms = ({ seat }: Request) => view().seats[seat]?.role === "co_gm";

const OneReturn = (request: Request) => (
  <Question
    text={t(isCoGms(request) ? "return.asks.co_gm" : "return.asks", { name: nameAt(request), code: request.code })}
    yes={t("return.accept")}
    answer={(accept) => answerReturn(request, accept)}
  />
);

/** A co-GM's seat shows the GM's secrets, so it is never given back along with others. */
export function Returns() {
  const { returns } = view().table;
  const players = returns.filter((request) => !isCoGms(request));
  const apart = returns.filter((request) => (isCoGms(request) ? isOwner() : players.length === 1));
  return (
    <>
      {players.length > 1 && <ManyReturns requests={players} />}
      {apart.map((request) => (
        <OneReturn key={request.seat} {...request} />
      ))}
    </>
  );
}

/** The button rests for a moment when the list changes, so that a tap already on its way lets no latecomer in. */
function ManyReturns({ requests }: { requests: Request[] }) {
  const [oneByOne, setOneByOne] = useState(false);
  const people = listed(requests.map((request) => `${nameAt(request)}\u00a0(${request.code})`));
  const isRead = useIsArmed(people, TIME_TO_READ_MS);
  const letAllIn = () => Promise.all(requests.map((request) => answerReturn(request, true)));
  if (oneByOne)
    return (
      <>
        {requests.map((request) => (
          <OneReturn key={request.seat} {...request} />
        ))}
      </>
    );
  return (
    <div class="notice" role="alert">
      <p>{t("returns.ask", { people })}</p>
      <Button look="primary" disabled={!isRead} onClick={letAllIn}>
        {t("returns.accept")}
      </Button>
      <Button onClick={() => setOneByOne(true)}>{t("returns.each")}</Button>
    </div>
  );
}
