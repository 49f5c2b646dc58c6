import { t } from "../../../i18n";
import { Button } from "../../../ui/controls";
import { openDialog } from "../../../ui/dialogs";
import { EditSheetDialog } from "../LazySheetEditor";
import { spare, spareText } from "../sparePoints";
import { type RecordProps } from "./props";

export function Unspent({ id, record, own }: Pick<RecordProps, "id" | "record" | "own">) {
  const unspent = spareText(record);
  if (!unspent) return null;
  return (
    <div class="spread">
      <span>{unspent}</span>
      {own && (
        <Button
          onClick={() =>
            openDialog(<EditSheetDialog character={id} page={spare(record.hero_points) ? "body" : "skills"} />)
          }
        >
          {t("experience.spend")}
        </Button>
      )}
    </div>
  );
}
