import { FrontPage } from "../features/entrance/FrontPage";
import { JoinPage } from "../features/entrance/JoinPage";
import { PersonalLink } from "../features/entrance/PersonalLink";
import { WhichSeat } from "../features/entrance/WhichSeat";
import { address } from "../ui/address";

/** These are the pages of someone who is not seated yet. */
export function Door() {
  if (!address.value) return <FrontPage />;
  const { table, invite, token, slot } = address.value;
  if (token !== undefined) return <PersonalLink key={token} table={table} token={token} />;
  if (invite !== undefined) return <JoinPage key={`${table}/${invite}`} table={table} invite={invite} />;
  return <WhichSeat table={table} slot={slot} />;
}
