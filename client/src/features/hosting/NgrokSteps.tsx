import { ExternalLink } from "lucide-preact";
import { useState } from "preact/hooks";
import { share } from "../../connection/operator";
import { MAX_TUNNEL_TOKEN_LENGTH } from "../../protocol";
import { Button, Form, TextField } from "../../ui/controls";
import { useAttempt } from "../../ui/useAttempt";
import { say } from "./words";

const DASHBOARD = "https://dashboard.ngrok.com";

const Outside = ({ path, label }: { path: string; label: string }) => (
  <a class="button" href={DASHBOARD + path} target="_blank" rel="noreferrer">
    <ExternalLink size={18} aria-hidden />
    {label}
  </a>
);

/** The token is not kept as a draft, because the browser's storage is no place for it. */
export function NgrokSteps({ onSent }: { onSent: () => void }) {
  const [token, setToken] = useState("");
  const [busy, attempt] = useAttempt();
  return (
    <Form onSubmit={() => attempt(() => share({ kind: "ngrok", token }).then(onSent))}>
      <ol class="steps">
        <li>
          <p>{say("share.ngrok.account")}</p>
          <Outside path="/signup" label={say("share.ngrok.account.go")} />
        </li>
        <li>
          <p>{say("share.ngrok.copy")}</p>
          <Outside path="/get-started/your-authtoken" label={say("share.ngrok.copy.go")} />
        </li>
        <li>
          <TextField
            secret
            label={say("share.ngrok.paste")}
            maxLength={MAX_TUNNEL_TOKEN_LENGTH}
            value={token}
            onChange={setToken}
          />
        </li>
      </ol>
      <small>{say("share.ngrok.kept")}</small>
      <Button look="primary" submit disabled={busy}>
        {say("share")}
      </Button>
    </Form>
  );
}
