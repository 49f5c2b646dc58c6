import { TriangleAlert } from "lucide-preact";

export const StepNotes = ({ notes }: { notes: (string | false | undefined)[] }) => (
  <div class="draft__notes" role="status">
    {notes.filter(Boolean).map((note, index) => (
      <p key={index}>
        <TriangleAlert size={14} aria-hidden /> {note}
      </p>
    ))}
  </div>
);
