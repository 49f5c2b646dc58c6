import { FileText } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Handout } from "../../protocol";
import { Bust } from "../../ui/Bust";
import { useImage } from "../../ui/Emblem";
import { Markdown } from "../../ui/Markdown";
import { Unfetched } from "../../ui/Unfetched";
import "./parts.css";
import { handoutOf } from "./shelves";
import { useWhole } from "./texts";

export const hasArt = ({ image, face }: Pick<Handout, "image" | "face">): boolean => !!(image ?? face);

/** This fills its box with the picture, or else the face. A long list fetches only the pictures that come into view. */
export function Art({ of: { image, face }, transform }: { of: Pick<Handout, "image" | "face">; transform?: string }) {
  const box = useRef<HTMLSpanElement>(null);
  const [inView, setInView] = useState(false);
  const url = useImage(inView ? image : null);
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && setInView(true));
    if (box.current) watcher.observe(box.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <span ref={box} class="handout-art" style={{ transform }} aria-hidden>
      {url && <img src={url} alt="" draggable={false} />}
      {!image && (face ? <Bust of={{ kind: "bystander", face }} /> : <FileText strokeWidth={1.6} />)}
    </span>
  );
}

function FetchedText({ id }: { id: string }) {
  const { whole, retry } = useWhole(id);
  return whole && !retry ? <Markdown text={whole.text ?? ""} /> : <Unfetched retry={retry} />;
}

export const Text = ({ id }: { id: string }) => (handoutOf(id)?.has_text ? <FetchedText id={id} /> : null);
