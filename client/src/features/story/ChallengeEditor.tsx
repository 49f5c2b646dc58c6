import type { PreparedChallenge } from "../../protocol";
import { SkillsField } from "../../widgets/sheet/SkillsField";
import { DifficultyFields } from "../campaign/DifficultyFields";
import { PageEditor } from "./PageEditor";
import { say } from "./words";

export const ChallengeEditor = ({ id }: { id: string }) => (
  <PageEditor<PreparedChallenge> id={id} hint={say("challenge.secret")}>
    {({ difficulty = 0, hidden = false, skills = [] }, set) => (
      <>
        <DifficultyFields difficulty={difficulty} hidden={hidden} set={set} />
        <SkillsField skills={skills} onChange={(picked) => set({ skills: picked })} />
      </>
    )}
  </PageEditor>
);
