import { Map } from "lucide-preact";
import { isBusy, view } from "../../connection/current";
import { t } from "../../i18n";
import { Button } from "../../ui/controls";

/** While a plan's map is explored, its fight starts with the pawns on that map, whatever the plan says by then. */
export function LaidOutNotice({ plan, onLayOut }: { plan: string; onLayOut: () => unknown }) {
  const { encounter, exploration, campaign } = view();
  if (encounter || !exploration?.open || exploration.plan !== plan || !campaign.plans[plan]?.content.map) return null;
  return (
    <div class="row">
      <p class="warning">{t("plan.laid_out")}</p>
      <Button icon={Map} disabled={isBusy()} onClick={onLayOut}>
        {t("plan.lay_out_again")}
      </Button>
    </div>
  );
}
