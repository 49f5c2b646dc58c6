import "./hosting.css";
import { Globe, Link, Zap, type LucideIcon } from "lucide-preact";
import { useState } from "preact/hooks";
import { forgetToken, isOpening, share, stopSharing } from "../../connection/operator";
import { t } from "../../i18n";
import type { SharingStatus } from "../../protocol";
import { Button } from "../../ui/controls";
import { confirmThen } from "../../ui/dialogs";
import { noteCommand } from "../../ui/doubleTaps";
import { useAttempt } from "../../ui/useAttempt";
import { Verbatim } from "../../ui/Verbatim";
import { NgrokSteps } from "./NgrokSteps";
import { problemText, say } from "./words";

type Step = "first" | "ways" | "token";

export function SharePanel({ status }: { status: SharingStatus }) {
  const [step, setStep] = useState<Step>("first");
  const [busy, attempt] = useAttempt();
  const { state, kind, problem } = status;
  const back = () => setStep("first");
  // A way appears under the pointer, where the second half of a double click would open a tunnel.
  function showWays() {
    noteCommand();
    setStep("ways");
  }
  if (state !== "off" && state !== "failed") return <Running status={status} />;
  if (step === "token" || (step === "first" && (problem === "bad_token" || problem === "no_token")))
    return (
      <section class="panel stack">
        <h3>{say("share.ngrok")}</h3>
        <Problem status={status} />
        <NgrokSteps onSent={back} />
        <Button look="quiet" onClick={showWays}>
          {say("share.other_way")}
        </Button>
      </section>
    );
  if (step === "ways" || problem === "no_cloudflared" || problem === "no_sdk")
    return <Ways status={status} onStarted={back} onToken={() => setStep("token")} />;
  return (
    <section class="panel stack">
      {problem ? <Problem status={status} /> : <p>{say("share.text")}</p>}
      <Button
        look="primary"
        icon={Globe}
        disabled={busy}
        onClick={() => (kind ? attempt(() => share({ fetch: problem === "not_fetched" })) : showWays())}
      >
        {say(problem ? "share.again" : "share")}
      </Button>
      {kind && (
        <Button look="quiet" onClick={showWays}>
          {say("share.other_way")}
        </Button>
      )}
    </section>
  );
}

function Problem({ status }: { status: SharingStatus }) {
  if (!status.problem) return null;
  return (
    <div class="warning" role="alert">
      <p>{problemText(status)}</p>
      {status.detail && (
        <p class="share__detail" lang="en">
          <Verbatim text={status.detail} />
        </p>
      )}
    </div>
  );
}

function Ways({ status, onStarted, onToken }: { status: SharingStatus; onStarted: () => void; onToken: () => void }) {
  const [busy, attempt] = useAttempt();
  const start = (kind: "ngrok" | "cloudflared") => attempt(() => share({ kind, fetch: true }).then(onStarted));
  return (
    <section class="panel stack">
      <h3>{say("share.how")}</h3>
      <Way
        icon={Link}
        title={say("share.ngrok")}
        text={say(
          !status.has_sdk ? "share.problem.no_sdk" : status.has_token ? "share.ngrok.ready" : "share.ngrok.text",
        )}
        disabled={busy || !status.has_sdk}
        onClick={status.has_token && status.problem !== "bad_token" ? () => start("ngrok") : onToken}
      />
      <Way
        icon={Zap}
        title={say("share.cloudflared")}
        text={say(status.has_cloudflared ? "share.cloudflared.text" : "share.cloudflared.fetch")}
        disabled={busy}
        onClick={() => start("cloudflared")}
      />
      {status.has_token && (
        <Button look="quiet" onClick={() => attempt(forgetToken)}>
          {say("share.ngrok.forget")}
        </Button>
      )}
    </section>
  );
}

interface WayProps {
  icon: LucideIcon;
  title: string;
  text: string;
  disabled: boolean;
  onClick: () => unknown;
}

const Way = ({ icon: Icon, title, text, disabled, onClick }: WayProps) => (
  <button type="button" class="button share__way" disabled={disabled} onClick={onClick}>
    <Icon size={24} aria-hidden />
    <span>
      <b class="name">{title}</b> <small>{text}</small>
    </span>
  </button>
);

function Running({ status }: { status: SharingStatus }) {
  const [busy, attempt] = useAttempt();
  const { state, kind } = status;
  const stop = () => attempt(stopSharing);
  const opening = isOpening(status);
  return (
    <section class="panel stack">
      <div class="spread row--tight">
        <p class={`share__state share__state--${state}`} role="status">
          <b>{say(`share.state.${state}`)}</b>
        </p>
        <Button
          disabled={busy}
          onClick={() => (opening ? stop() : confirmThen(say("share.stop.sure"), say("share.stop"), stop))}
        >
          {opening ? t("cancel") : say("share.stop")}
        </Button>
      </div>
      {opening && <progress aria-label={say(`share.state.${state}`)} />}
      {state === "open" && kind && <small>{say(`share.${kind}.open`)}</small>}
      {state === "unconfirmed" && status.problem === "no_answer" ? (
        <p class="warning">{say("share.unconfirmed")}</p>
      ) : (
        <Problem status={status} />
      )}
    </section>
  );
}
