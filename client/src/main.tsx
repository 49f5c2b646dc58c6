import "@fontsource-variable/inter/wght.css";
import "@fontsource/barlow-condensed/700.css";
import "@fontsource/barlow-condensed/800-italic.css";
import "./styles/palette.css";
import "./styles/base.css";
import "./ui/ui.css";
import "./ui/tokens.css";
import { render } from "preact";
import { savedSeats } from "./connection/seats";
import { Door, PersonalLink } from "./lobby/Door";
import { FrontPage } from "./lobby/FrontPage";
import { route } from "./routes";
import { TablePage } from "./table/TablePage";
import { ignoreDoubleTaps } from "./ui/doubleTaps";
import { listenForShortcuts } from "./ui/shortcuts";
import { Toast } from "./ui/toasts";

function Page() {
  if (!route.value) return <FrontPage />;
  const { table, invite, token } = route.value;
  if (token !== undefined) return <PersonalLink key={token} table={table} token={token} />;
  const seat = savedSeats.value[table];
  if (invite !== undefined || !seat) return <Door key={table} table={table} invite={invite} />;
  return <TablePage key={seat.token} table={table} token={seat.token} />;
}

ignoreDoubleTaps();
listenForShortcuts();
render(
  <>
    <Page />
    <Toast />
  </>,
  document.getElementById("app") ?? document.body,
);
