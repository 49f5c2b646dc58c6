import type { Refusal } from "../protocol";
import { apiUrl, isRefusal, PAST_WARNING_PAGES, Refused, UNREACHABLE } from "./http";
import { queued } from "./queue";

const PROXY_LIMIT: Refusal = { code: "invalid", message: "Too large.", details: { reason: "proxy_limit" } };

/** This uses XMLHttpRequest, because `fetch` does not report an upload's progress. */
function post<T>(
  path: string,
  token: string,
  file: Blob,
  progress: (share: number) => void,
  headers: Record<string, string>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const sending = new XMLHttpRequest();
    sending.open("POST", apiUrl(path));
    sending.setRequestHeader("Authorization", `Bearer ${token}`);
    for (const [name, value] of Object.entries({ ...PAST_WARNING_PAGES, ...headers }))
      sending.setRequestHeader(name, value);
    sending.responseType = "json";
    sending.upload.onprogress = (event) => progress(event.loaded / event.total);
    sending.onerror = () => reject(new Refused(UNREACHABLE));
    sending.onload = () =>
      sending.status < 300
        ? resolve(sending.response as T)
        : reject(
            new Refused(
              isRefusal(sending.response) ? sending.response : sending.status === 413 ? PROXY_LIMIT : UNREACHABLE,
            ),
          );
    sending.send(file);
  });
}

/** An upload waits its turn on the server, and the page says how many jobs are ahead of it. */
export const upload = <T>(
  path: string,
  token: string,
  file: Blob,
  progress: (share: number) => void = () => {},
): Promise<T> => queued((headers) => post<T>(path, token, file, progress, headers));
